package basementwarfare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.arcade.Point;

class BulletTest {
    private final StudentWorld world = mock(StudentWorld.class);
    private final Player shooter = new Player(world, Side.ONE, new Point(100, 100), new Gun(OptionalInt.of(30)));

    @ParameterizedTest
    @CsvSource({"1, 0, 135, 100, 0", "0, -1, 100, 65, -90", "-1, 1, 75, 125, 135"})
    void itPointsTheWayItFliesAndGoes35StraightOr25Diagonally(int dx, int dy, double x, double y, double angle) {
        Bullet bullet = new Bullet(world, shooter, new Direction(dx, dy));

        bullet.doSomething();

        assertEquals(new Point(x, y), bullet.getCentre());
        assertEquals(angle, bullet.getAngle());
        assertTrue(bullet.isAlive());
    }

    @Test
    void itDiesOnTheSubStepThatStrikesSomething() {
        Bullet bullet = new Bullet(world, shooter, Direction.RIGHT);
        when(world.strike(bullet, shooter)).thenReturn(false, true);

        bullet.doSomething();

        assertEquals(new Point(114, 100), bullet.getCentre());
        assertFalse(bullet.isAlive());
    }
}
