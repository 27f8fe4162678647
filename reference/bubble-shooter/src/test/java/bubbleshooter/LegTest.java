package bubbleshooter;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import playmark.arcade.Point;

class LegTest {
    private static final double CLOSE = 1e-9;

    private final Leg leg = Leg.from(new Point(100, 200), 0.6, -0.8);

    @Test
    void aPointIsMeasuredFromTheStart() {
        assertEquals(new Point(130, 160), leg.pointAt(50));
    }

    @Test
    void aReflectionStartsAtTheEndAndGoesBackAcross() {
        assertEquals(Leg.from(new Point(130, 160), -0.6, -0.8), leg.cutTo(50).reflected());
    }

    @Test
    void itStopsOneRadiusShortOfAWallOrTheCeiling() {
        assertEquals((484.8125 - 100) / 0.6, leg.distanceToWall(), CLOSE);
        assertEquals((100 - 15.1875) / 0.6, Leg.from(leg.start(), -0.6, -0.8).distanceToWall(), CLOSE);
        assertEquals((200 - 15.1875) / 0.8, leg.distanceToCeiling(), CLOSE);
    }

    @Test
    void aBubbleDeadAheadIsMetOneDiameterEarly() {
        assertEquals(100 - 30.375, leg.distanceToBubble(new Point(160, 120)), CLOSE);
    }

    @Test
    void aBubbleLevelWithTheStartIsMissed() {
        Leg up = Leg.from(new Point(100, 100), 0, -1);

        assertEquals(Double.POSITIVE_INFINITY, up.distanceToBubble(new Point(130, 100)));
    }
}
