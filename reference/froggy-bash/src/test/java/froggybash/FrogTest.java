package froggybash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mockito.ArgumentCaptor;

class FrogTest {
    private static final double TOLERANCE = 1e-9;
    private static final double SMALLEST_TO_SPLIT = 5 /* $(splitRadius) */;
    private static final double SHRINKAGE = 1.5 /* $(shrinkage) */;
    private static final double CHILD_OFFSET = 25 /* $(childOffset) */;
    private static final double CHILD_KICK = 0.25 /* $(childKick) */;

    private final StudentWorld world = mock(StudentWorld.class);

    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            gravity is added before the move,  100,  30,  1.5,  1, 101.5, 31.2
            the floor reverses it unhindered,  100, 125,    0,  4,   100,  121
            the floor lets a rising frog go,   100, 130,    0, -1,   100,  129
            the left wall turns it round,       10,  30,   -2,  0,    12, 30.2
            the right wall turns it round,     290,  30,    2,  0,   288, 30.2
            a wall lets a leaving frog go,      10,  30,    2,  0,    12, 30.2
            """)
    void aTurnMovesAFrog(String rule, double x, double y, double vx, double vy, double nextX, double nextY) {
        Frog frog = new Frog(world, x, y, vx, vy, 10);

        frog.doSomething();

        assertEquals(nextX, frog.getX(), TOLERANCE, rule);
        assertEquals(nextY, frog.getY(), TOLERANCE, rule);
    }

    @Test
    void aFrogFacesLeftUnlessItIsGoingRight() {
        assertTrue(new Frog(world, 100, 30, 0, 0, 10).isMirrored());
        assertFalse(new Frog(world, 100, 30, 1, 0, 10).isMirrored());
    }

    @Test
    void aFrogIsNeverMadeBeyondAWall() {
        assertEquals(4, new Frog(world, -9, 30, 0, 0, 4).getX());
        assertEquals(296, new Frog(world, 309, 30, 0, 0, 4).getX());
    }

    @Test
    void onlyAFrogsLowestPointTouches() {
        Player player = new Player(world);

        assertTrue(new Frog(world, 120, 110, 0, 0, 10).touches(player));
        assertFalse(new Frog(world, 121, 110, 0, 0, 10).touches(player));
        assertFalse(new Frog(world, 89, 110, 0, 0, 10).touches(player));
        assertFalse(new Frog(world, 105, 109, 0, 0, 10).touches(player));
        assertFalse(new Frog(world, 105, 129, 0, 0, 10).touches(player));
    }

    @Test
    void aShotFrogLeavesTwoSmallerOnesWhoseSpeedsDiffer() {
        Frog parent = new Frog(world, 99, 30, 1, 0, 7.5);
        when(world.streamTouches(parent)).thenReturn(true);

        parent.doSomething();

        ArgumentCaptor<Frog> added = ArgumentCaptor.forClass(Frog.class);
        verify(world, times(2)).addFrog(added.capture());
        List<Frog> children = added.getAllValues();
        children.forEach(Frog::doSomething);
        assertFalse(parent.isAlive());
        assertEquals(15 / SHRINKAGE, children.get(0).getWidth(), TOLERANCE);
        assertEquals(100 - CHILD_OFFSET + (1 - CHILD_KICK), children.get(0).getX(), TOLERANCE);
        assertEquals(100 + CHILD_OFFSET - (1 + CHILD_KICK), children.get(1).getX(), TOLERANCE);
    }

    @Test
    void aSmallFrogLeavesNothing() {
        Frog frog = new Frog(world, 100, 30, 0, 0, SMALLEST_TO_SPLIT - 0.1);
        when(world.streamTouches(frog)).thenReturn(true);

        frog.doSomething();

        assertFalse(frog.isAlive());
        verify(world).spendStream();
        verify(world, never()).addFrog(any());
    }
}
