package basementwarfare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.arcade.Point;

class ActorTest {
    private final StudentWorld world = mock(StudentWorld.class);
    private final Actor wall = new Wall(world, new Point(100, 100));

    @Test
    void aNewActorIsAliveAndInView() {
        assertTrue(wall.isAlive());
        assertTrue(wall.isVisible());
    }

    @ParameterizedTest
    @CsvSource({"149, 100, true", "150, 100, false", "50, 100, false", "100, 149, true", "100, 150, false"})
    void boxesOverlapOnlyIfTheyDoMoreThanTouch(double x, double y, boolean overlap) {
        assertEquals(overlap, wall.overlaps(new Wall(world, new Point(x, y))));
    }

    @Test
    void aStepMustCloseBothGapsToOverlap() {
        Actor other = new Wall(world, new Point(150, 150));

        assertTrue(wall.wouldOverlap(other, 1, 1));
        assertFalse(wall.wouldOverlap(other, 1, 0));
        assertFalse(wall.wouldOverlap(other, 0, 1));
    }

    @Test
    void nothingOverlapsTheDead() {
        Actor other = new Wall(world, wall.getCentre());

        other.die();

        assertFalse(wall.overlaps(other));
    }
}
