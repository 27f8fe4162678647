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
    private final StudentWorld world = mock(StudentWorld.class);
    private final Player player = new Player(world, 5, 6);
    private final BugSpray spray = new BugSpray(world, 5, 5);

    @BeforeEach
    void placePlayer() {
        when(world.getPlayer()).thenReturn(player);
    }

    @Test
    void spraysItsSquareOnEachOfThreeTurns() {
        spray.doSomething();
        spray.doSomething();
        assertTrue(spray.isAlive());

        spray.doSomething();
        assertFalse(spray.isAlive());
        verify(world, times(3)).sprayActorsAt(5, 5);
    }

    @Test
    void killsAPlayerWhoArrivesForItsLastTurn() {
        spray.doSomething();
        spray.doSomething();
        assertTrue(player.isAlive());

        player.moveTo(5, 5);
        spray.doSomething();
        assertFalse(player.isAlive());
    }
}
