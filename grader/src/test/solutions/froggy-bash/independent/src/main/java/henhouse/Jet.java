package henhouse;

import playmark.arcade.ArcadeWorld;
import playmark.froggybash.SpriteId;

/** The stream of water, whose shape follows from its age. */
final class Jet extends Piece {
    private static final double WIDTH = 2.5;
    private static final double BASE = 143.75;
    private static final double FIRST_HEIGHT = 5;
    private static final double GROWTH = 3;
    private static final int LAST_AGE_SEEN = 45;

    private int age;

    Jet(ArcadeWorld world, double leftEdge) {
        super(world, SpriteId.STREAM, leftEdge + WIDTH / 2, BASE - FIRST_HEIGHT / 2, WIDTH, FIRST_HEIGHT);
    }

    @Override
    void advance() {
        age++;
        double height = FIRST_HEIGHT + GROWTH * age;
        setSize(WIDTH, height);
        moveTo(getX(), BASE - height / 2);
    }

    boolean isSpent() {
        return age > LAST_AGE_SEEN;
    }
}
