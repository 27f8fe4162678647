package froggybash;

import playmark.arcade.ArcadeObject;
import playmark.froggybash.SpriteId;

/** Anything that is in the room and takes turns. */
public abstract class Actor extends ArcadeObject {
    private final StudentWorld world;
    private boolean alive = true;

    protected Actor(StudentWorld world, SpriteId sprite, double x, double y, double width, double height) {
        super(world, sprite, x, y, width, height);
        this.world = world;
        setVisible(true);
    }

    /** Takes one turn. */
    public abstract void doSomething();

    protected StudentWorld getWorld() {
        return world;
    }

    public boolean isAlive() {
        return alive;
    }

    /** Only marks this actor as dead. The world removes it later, when no loop is running over the actors. */
    public void die() {
        alive = false;
    }

    /** Returns the part of this actor that can touch another. For most, that is all that is drawn. */
    protected Box hitBox() {
        double halfWidth = getWidth() / 2;
        double halfHeight = getHeight() / 2;
        return new Box(getX() - halfWidth, getY() - halfHeight, getX() + halfWidth, getY() + halfHeight);
    }

    public boolean touches(Actor other) {
        return hitBox().meets(other.hitBox());
    }
}
