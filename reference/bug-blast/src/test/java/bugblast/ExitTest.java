package bugblast;

import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ExitTest {
    private final StudentWorld world = mock(StudentWorld.class);
    private final Player player = new Player(world, 5, 5);
    private final Exit exit = new Exit(world, 5, 5);

    @BeforeEach
    void placePlayer() {
        when(world.getPlayer()).thenReturn(player);
    }

    @Test
    void doesNothingWhileHidden() {
        exit.doSomething();

        verify(world, never()).finishLevel();
    }

    @Test
    void finishesTheLevelOnceTheMazeIsClear() {
        exit.onMazeCleared();
        exit.doSomething();

        verify(world).finishLevel();
    }

    @Test
    void waitsForThePlayerToArrive() {
        player.moveTo(4, 5);

        exit.onMazeCleared();
        exit.doSomething();

        verify(world, never()).finishLevel();
    }
}
