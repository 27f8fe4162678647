package froggybash;

import playmark.froggybash.SpriteId;

/** The player's shot: a thin column that stays where it was fired, and grows upward. */
public class WaterStream extends Actor {
    private static final double WIDTH = 2.5;
    private static final double FIRST_HEIGHT = 5;
    private static final double BOTTOM = 143.75;
    private static final double GROWTH = 3;
    private static final double TOP_LIMIT = 2.5;

    public WaterStream(StudentWorld world, double left) {
        super(world, SpriteId.STREAM, left + WIDTH / 2, centreFor(FIRST_HEIGHT), WIDTH, FIRST_HEIGHT);
    }

    /** An object is placed by its centre, so that must rise for the bottom to stay still. */
    private static double centreFor(double height) {
        return BOTTOM - height / 2;
    }

    @Override
    public void doSomething() {
        double height = getHeight() + GROWTH;
        setSize(WIDTH, height);
        moveTo(getX(), centreFor(height));
        if (BOTTOM - height <= TOP_LIMIT) {
            die();
        }
    }
}
