package bubbleshooter;

import playmark.bubbleshooter.Colour;
import playmark.bubbleshooter.SpriteId;

/** A bubble that hangs in a cell until it pops or drops. */
public class Bubble extends Ball {
    private static final int POP_POINTS = 50;
    private static final int DROP_POINTS = 100;

    public Bubble(StudentWorld world, Cell cell, Colour colour) {
        super(world, SpriteId.BUBBLE, cell.centre(), colour);
    }

    /** Leaves as one of a matching group. */
    public void pop() {
        getWorld().getAnimations().pop(this, getColour());
        leave(POP_POINTS);
    }

    /** Leaves because nothing holds it up. */
    public void drop() {
        getWorld().getAnimations().fall(this, getColour());
        leave(DROP_POINTS);
    }

    private void leave(int points) {
        getWorld().increaseScore(points);
        removeFromScreen();
    }
}
