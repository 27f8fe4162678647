package bubbleshooter;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import playmark.arcade.Point;

class ShotPathTest {
    private static final double CLOSE = 1e-9;

    private static void assertAt(double x, double y, Point point) {
        assertEquals(x, point.x(), CLOSE);
        assertEquals(y, point.y(), CLOSE);
    }

    @Test
    void withNothingInTheWayItEndsAtTheCeiling() {
        ShotPath path = ShotPath.trace(270, List.of());

        assertEquals(669.625, path.length(), CLOSE);
        assertAt(250, 584.8125, path.pointAt(100));
        assertAt(250, 15.1875, path.end());
    }

    @Test
    void itReflectsAtEitherWallAndLosesNoDistance() {
        ShotPath right = ShotPath.trace(315, List.of());
        ShotPath left = ShotPath.trace(225, List.of());

        assertAt(469.625, 434.8125, right.pointAt(250 * Math.sqrt(2)));
        assertAt(30.375, 434.8125, left.pointAt(250 * Math.sqrt(2)));
        assertEquals(669.625 * Math.sqrt(2), right.length(), CLOSE);
    }

    @Test
    void itEndsOneDiameterFromTheFirstBubbleInItsWay() {
        Cell first = new Cell(5, 7);

        Point end = ShotPath.trace(270, List.of(new Cell(0, 8), first)).end();

        assertAt(250, first.centre().y() + Math.sqrt(30.375 * 30.375 - 7 * 7), end);
    }

    @Test
    void aBubbleBehindALegOrOnlyTangentToItIsMissed() {
        Leg up = Leg.from(new Point(100, 100), 0, -1);

        assertEquals(Double.POSITIVE_INFINITY, up.distanceToBubble(new Point(100, 200)));
        assertEquals(Double.POSITIVE_INFINITY, up.distanceToBubble(new Point(130.375, 50)));
    }

    @Test
    void aPointBeforeTheWallIsOnTheFirstLeg() {
        assertAt(350, 584.8125, ShotPath.trace(315, List.of()).pointAt(100 * Math.sqrt(2)));
    }
}
