package bugblast;

import playmark.bugblast.SpriteId;
import playmark.skeleton.GraphObject;

/**
 * Anything that stands in the maze and takes turns.
 *
 * <p>Nobody asks an actor what class it is. They ask what it does, such as {@link #blocksZumi()}. Every answer is "no"
 * here, and a subclass overrides the few that differ, so a new kind of actor needs no change to the old kinds.
 */
public abstract class Actor extends GraphObject {
    private final StudentWorld world;
    private boolean alive = true;

    protected Actor(StudentWorld world, SpriteId sprite, int x, int y) {
        super(world, sprite, x, y);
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

    public boolean isAt(int x, int y) {
        return getX() == x && getY() == y;
    }

    protected boolean touchesPlayer() {
        return world.getPlayer().isAt(getX(), getY());
    }

    /** Returns whether the player cannot be on this square, given whether its walk-through power is on. */
    public boolean blocksPlayer(boolean walkThrough) {
        return false;
    }

    /** Returns whether a Zumi cannot step onto this square. */
    public boolean blocksZumi() {
        return false;
    }

    /** Returns whether a sprayer cannot be dropped on this square. */
    public boolean preventsDropping() {
        return false;
    }

    /** Returns whether this square gets no spray. */
    public boolean isSprayProof() {
        return false;
    }

    /** Returns whether the squares behind this one get no spray. */
    public boolean shieldsSquaresBehind() {
        return false;
    }

    /** Returns whether this actor is deadly to touch, and must be killed before the exits appear. */
    public boolean isEnemy() {
        return false;
    }

    /** Returns whether this actor counts towards the player's limit of sprayers. */
    public boolean countsAsSprayer() {
        return false;
    }

    /** Reacts to spray on this square. Most actors are unharmed. */
    public void onSprayed() {}

    /** Reacts to the maze being clear of enemies. Most actors do not care. */
    public void onMazeCleared() {}
}
