package bubbleshooter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import playmark.arcade.Point;
import playmark.bubbleshooter.Colour;
import playmark.bubbleshooter.Field;

class ShotTest {
    private static final double SPEED = 15 /* $(speed) */;

    private final Shot shot = new Shot(mock(StudentWorld.class), Colour.RED);

    private void launchUpward(double length) {
        shot.launch(new ShotPath(List.of(new Leg(Field.LAUNCH, 0, -1, length))));
    }

    @Test
    void itWaitsInTheCannonUntilItIsLaunched() {
        shot.doSomething();

        assertFalse(shot.isFlying());
        assertEquals(Field.LAUNCH, new Point(shot.getX(), shot.getY()));
    }

    @Test
    void itFliesAsFarOnEveryTick() {
        launchUpward(100);

        shot.doSomething();
        shot.doSomething();

        assertTrue(shot.isFlying());
        assertEquals(new Point(250, 684.8125 - 2 * SPEED), new Point(shot.getX(), shot.getY()));
    }

    @Test
    void itLandsOnTheTickThatReachesTheEndOfItsPath() {
        launchUpward(2 * SPEED);

        shot.doSomething();
        assertEquals(Optional.empty(), shot.getLanding());
        shot.doSomething();
        assertEquals(Optional.of(new Cell(21, 7)), shot.getLanding());
    }
}
