package bugblast;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.bugblast.LevelOption;
import playmark.skeleton.Key;

/** A mock world answers every question with false, 0 or nothing, so it is an empty floor until a test says otherwise. */
class PlayerTest {
    private static final int LIMIT = 2 /* $(sprayerLimit) */;

    private final StudentWorld world = mock(StudentWorld.class);
    private final Player player = new Player(world, 5, 5);

    private void press(Key key) {
        when(world.getKey()).thenReturn(Optional.of(key));
        player.doSomething();
    }

    @ParameterizedTest
    @CsvSource({"LEFT, 4, 5", "RIGHT, 6, 5", "UP, 5, 6", "DOWN, 5, 4", "SPACE, 5, 5"})
    void goesWhereTheKeySays(Key key, int x, int y) {
        press(key);

        assertTrue(player.isAt(x, y));
    }

    @Test
    void staysOutOfABlockedSquare() {
        when(world.blocksPlayerAt(6, 5, false)).thenReturn(true);

        press(Key.RIGHT);

        assertTrue(player.isAt(5, 5));
    }

    @Test
    void diesOnAnEnemysSquareBeforeItCanRun() {
        when(world.hasEnemyAt(5, 5)).thenReturn(true);

        press(Key.RIGHT);

        assertFalse(player.isAlive());
        assertTrue(player.isAt(5, 5));
    }

    @Test
    void diesInsideABrickOnceWalkThroughHasRunOut() {
        when(world.blocksPlayerAt(6, 5, false)).thenReturn(true);
        player.grantWalkThrough(2);

        press(Key.RIGHT);
        press(Key.SPACE);
        assertTrue(player.isAlive());

        press(Key.LEFT);
        assertFalse(player.isAlive());
    }

    @Test
    void dropsSprayersUpToTheLimit() {
        when(world.countSprayers()).thenReturn(LIMIT - 1, LIMIT);

        press(Key.SPACE);
        press(Key.SPACE);

        verify(world, times(1)).addActor(any(BugSprayer.class));
    }

    @Test
    void dropsNoSprayerOnAnOccupiedSquare() {
        when(world.preventsDroppingAt(5, 5)).thenReturn(true);

        press(Key.SPACE);

        verify(world, never()).addActor(any());
    }

    @Test
    void hasTheLevelsLimitOnlyWhileMoreSprayersLasts() {
        when(world.getOption(LevelOption.MAX_BOOSTED_SPRAYERS)).thenReturn(LIMIT + 2);
        when(world.countSprayers()).thenReturn(LIMIT + 1);
        player.grantMoreSprayers(2);

        press(Key.SPACE);
        press(Key.SPACE);

        verify(world, times(1)).addActor(any(BugSprayer.class));
    }
}
