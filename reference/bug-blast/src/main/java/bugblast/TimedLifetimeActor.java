package bugblast;

import playmark.bugblast.SpriteId;

/**
 * An actor that lives for a set number of turns, and always for at least one. The countdown is written once, here;
 * subclasses fill in {@link #act()} and {@link #expire()}.
 */
public abstract class TimedLifetimeActor extends Actor {
    private int turnsLeft;

    protected TimedLifetimeActor(StudentWorld world, SpriteId sprite, int x, int y, int lifetime) {
        super(world, sprite, x, y);
        turnsLeft = lifetime;
    }

    @Override
    public void doSomething() {
        act();
        turnsLeft--;
        if (turnsLeft <= 0) {
            expire();
        }
    }

    /** Does what this actor does on every turn, the last included. */
    protected abstract void act();

    /** Ends the last turn. */
    protected void expire() {
        die();
    }

    protected void expireOnNextTurn() {
        turnsLeft = 1;
    }
}
