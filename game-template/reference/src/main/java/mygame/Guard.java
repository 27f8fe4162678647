package mygame;

import playmark.mygame.Dice;
import playmark.mygame.Direction;
import playmark.mygame.SpriteId;

final class Guard extends Actor {
    private static final int PACE = 5;

    private Direction heading;
    private int ticks;

    Guard(StudentWorld world, int x, int y) {
        super(world, SpriteId.GUARD, x, y);
        heading = world.roll(Dice.DIRECTION, this);
    }

    @Override
    void act() {
        lookForPlayer();
        ticks++;
        if (ticks == PACE) {
            ticks = 0;
            walk();
        }
    }

    private void walk() {
        if (step(heading)) {
            lookForPlayer();
        } else {
            heading = world().roll(Dice.DIRECTION, this);
        }
    }

    private void lookForPlayer() {
        if (world().touchesPlayer(this)) {
            world().catchPlayer();
        }
    }
}
