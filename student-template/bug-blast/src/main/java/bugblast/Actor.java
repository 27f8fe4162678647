package bugblast;

import playmark.bugblast.SpriteId;
import playmark.skeleton.GraphObject;

/** The base of everything in the maze (design.base). Give each sprite a subclass of its own (design.own-class). */
public abstract class Actor extends GraphObject {
    private final StudentWorld world;

    // Your code: an actor is alive or dead, and the world needs to know which (world.dead).

    /** Makes an actor on a square. Nobody sees it until {@code setVisible(true)} is called (level.layout). */
    protected Actor(StudentWorld world, SpriteId sprite, int x, int y) {
        super(world, sprite, x, y);
        this.world = world;
    }

    /** Takes this actor's turn in the current tick. */
    public abstract void doSomething();

    /** Returns the world that this actor lives in. */
    protected StudentWorld getWorld() {
        return world;
    }
}
