package froggybash;

import playmark.arcade.ArcadeObject;
import playmark.froggybash.SpriteId;

/** The base of everything in the room (design.base). Give each sprite a subclass of its own (design.own-class). */
public abstract class Actor extends ArcadeObject {
    private final StudentWorld world;

    // Your code: what every actor has in common, such as being alive or gone.

    /** Makes an actor centred on (x, y). Nobody sees it until {@code setVisible(true)} is called (player.layout). */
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
