package basementwarfare;

import playmark.arcade.Point;
import playmark.basementwarfare.Arena;
import playmark.basementwarfare.SpriteId;

/** Fills a cell, and stops players, mice and bullets. */
public abstract class Obstacle extends Actor {
    protected Obstacle(StudentWorld world, SpriteId sprite, Point centre) {
        super(world, sprite, centre, Arena.CELL_SIZE);
    }

    @Override
    public void doSomething() {}
}
