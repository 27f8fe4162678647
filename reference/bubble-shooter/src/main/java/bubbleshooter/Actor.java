package bubbleshooter;

import playmark.arcade.ArcadeObject;
import playmark.arcade.Point;
import playmark.bubbleshooter.SpriteId;

/** Anything that the game draws. It is in view from the moment it is made. */
public abstract class Actor extends ArcadeObject {
    private final StudentWorld world;

    protected Actor(StudentWorld world, SpriteId sprite, Point centre, double width, double height) {
        super(world, sprite, centre.x(), centre.y(), width, height);
        this.world = world;
        setVisible(true);
    }

    /** Takes one turn. Most actors only stand where they are, so only those that act override this. */
    public void doSomething() {}

    protected StudentWorld getWorld() {
        return world;
    }

    protected void centreOn(Point point) {
        moveTo(point.x(), point.y());
    }
}
