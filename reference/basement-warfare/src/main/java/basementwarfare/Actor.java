package basementwarfare;

import playmark.arcade.ArcadeObject;
import playmark.arcade.Point;
import playmark.basementwarfare.SpriteId;

/**
 * Anything in the basement: a square box that takes a turn on every tick.
 *
 * <p>Nobody asks an actor what class it is. They tell it what has happened, such as {@link #takeHit}. Nothing comes of
 * that here, and a subclass overrides the few events that matter to it.
 */
public abstract class Actor extends ArcadeObject {
    private final StudentWorld world;
    private boolean alive = true;

    protected Actor(StudentWorld world, SpriteId sprite, Point centre, int size) {
        super(world, sprite, centre.x(), centre.y(), size, size);
        this.world = world;
        setVisible(true);
    }

    /** Takes one turn. */
    public abstract void doSomething();

    /** Reacts to a bullet or a bite. Most actors are unharmed. */
    public void takeHit(int damage) {}

    /** Reacts to the start of overtime. Most actors carry on. */
    public void onOvertime() {}

    protected StudentWorld getWorld() {
        return world;
    }

    public Point getCentre() {
        return new Point(getX(), getY());
    }

    public boolean isAlive() {
        return alive;
    }

    /** Only marks this actor as dead. The world removes it later, when no loop is running over the actors. */
    public void die() {
        alive = false;
    }

    /** Returns whether the two boxes share any area. Touching is not enough, and the dead overlap nothing. */
    public boolean overlaps(Actor other) {
        return wouldOverlap(other, 0, 0);
    }

    /** Returns whether this actor would overlap the other after a step. */
    public boolean wouldOverlap(Actor other, int dx, int dy) {
        double reach = (getWidth() + other.getWidth()) / 2;
        return other.alive
                && Math.abs(getX() + dx - other.getX()) < reach
                && Math.abs(getY() + dy - other.getY()) < reach;
    }

    protected void moveBy(int dx, int dy) {
        moveTo(getX() + dx, getY() + dy);
    }

    /** Takes a step unless a wall or a crate is in the way, and returns whether it did. */
    protected boolean tryStep(int dx, int dy) {
        if (world.isBlocked(this, dx, dy)) {
            return false;
        }
        moveBy(dx, dy);
        return true;
    }
}
