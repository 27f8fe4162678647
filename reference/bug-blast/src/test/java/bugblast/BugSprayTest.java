package bugblast;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BugSprayTest {
    private static final int LIFETIME = 3 /* $(sprayLifetime) */;

    private final StudentWorld world = mock(StudentWorld.class);
    private final Player player = new Player(world, 5, 6);
    private final BugSpray spray = new BugSpray(world, 5, 5);

    @BeforeEach
    void placePlayer() {
        when(world.getPlayer()).thenReturn(player);
    }

    private void takeAllTurnsButTheLast() {
        for (int turn = 1; turn < LIFETIME; turn++) {
            spray.doSomething();
        }
    }

    @Test
    void spraysItsSquareOnEachOfItsTurns() {
        takeAllTurnsButTheLast();
        assertTrue(spray.isAlive());

        spray.doSomething();
        assertFalse(spray.isAlive());
        verify(world, times(LIFETIME)).sprayActorsAt(5, 5);
    }

    @Test
    void killsAPlayerWhoArrivesForItsLastTurn() {
        takeAllTurnsButTheLast();
        assertTrue(player.isAlive());

        player.moveTo(5, 5);
        spray.doSomething();
        assertFalse(player.isAlive());
    }
}
