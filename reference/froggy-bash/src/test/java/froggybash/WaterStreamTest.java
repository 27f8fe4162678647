package froggybash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;

import org.junit.jupiter.api.Test;

class WaterStreamTest {
    private static final double WIDTH = 2.5 /* $(streamWidth) */;
    private static final double GROWTH = 3 /* $(growth) */;
    private static final int LIFETIME = 46 /* $(ceiling((streamBottom - streamHeight - topLimit) / growth)) */;

    private final WaterStream stream = new WaterStream(mock(StudentWorld.class), 50);

    @Test
    void itsTopRisesWhileItsBottomStays() {
        stream.doSomething();
        stream.doSomething();

        assertEquals(new Box(50, 138.75 - 2 * GROWTH, 50 + WIDTH, 143.75), stream.hitBox());
    }

    @Test
    void itExpiresAsItReachesTheTop() {
        for (int turn = 1; turn < LIFETIME; turn++) {
            stream.doSomething();
        }
        assertTrue(stream.isAlive());

        stream.doSomething();

        assertFalse(stream.isAlive());
    }
}
