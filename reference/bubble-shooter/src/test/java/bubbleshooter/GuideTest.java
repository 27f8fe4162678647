package bubbleshooter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.mockito.Mockito.mock;

import java.util.List;
import org.junit.jupiter.api.Test;
import playmark.arcade.Point;

class GuideTest {
    private static final Leg UP = new Leg(new Point(100, 200), 0, -1, 60);

    private final Guide guide = new Guide(mock(StudentWorld.class));

    @Test
    void aLineLiesAlongItsLeg() {
        guide.show(List.of(UP));

        GuideLine line = guide.getLines().get(0);
        assertEquals(new Point(100, 170), new Point(line.getX(), line.getY()));
        assertEquals(60, line.getWidth());
        assertEquals(-90, line.getAngle());
    }

    @Test
    void theSameLegsKeepTheirLines() {
        guide.show(List.of(UP));
        List<GuideLine> lines = guide.getLines();

        guide.show(List.of(UP));

        assertEquals(lines, guide.getLines());
    }

    @Test
    void otherLegsReplaceTheOldLines() {
        guide.show(List.of(UP));
        GuideLine old = guide.getLines().get(0);

        guide.show(List.of(UP.cutTo(10)));

        assertFalse(old.isVisible());
        assertEquals(1, guide.getLines().size());
    }
}
