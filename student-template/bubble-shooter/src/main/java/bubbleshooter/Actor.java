package bubbleshooter;

import playmark.arcade.ArcadeObject;
import playmark.bubbleshooter.SpriteId;

/** The base of everything that you draw (design.base). Give each sprite a subclass of its own (design.own-class). */
public abstract class Actor extends ArcadeObject {
    private final StudentWorld world;

    /** Makes an actor whose centre is (x, y). Nobody sees it until {@code setVisible(true)} is called. */
    protected Actor(StudentWorld world, SpriteId sprite, double x, double y, double width, double height) {
        super(world, sprite, x, y, width, height);
        this.world = world;
    }

    /** Takes this actor's turn in the current tick. */
    public abstract void doSomething();

    /** Returns the world that this actor lives in. */
    protected StudentWorld getWorld() {
        return world;
    }
}
