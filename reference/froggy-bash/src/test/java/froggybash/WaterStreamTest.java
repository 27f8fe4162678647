package froggybash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;

import org.junit.jupiter.api.Test;

class WaterStreamTest {
    private final WaterStream stream = new WaterStream(mock(StudentWorld.class), 50);

    @Test
    void itsTopRisesWhileItsBottomStays() {
        stream.doSomething();
        stream.doSomething();

        assertEquals(new Box(50, 132.75, 52.5, 143.75), stream.hitBox());
    }

    @Test
    void itExpiresOnItsFortySixthTurn() {
        for (int turn = 1; turn <= 45; turn++) {
            stream.doSomething();
        }
        assertTrue(stream.isAlive());

        stream.doSomething();

        assertFalse(stream.isAlive());
    }
}
