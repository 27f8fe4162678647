package bugblast;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.bugblast.Dice;
import playmark.bugblast.Direction;
import playmark.bugblast.Level;
import playmark.bugblast.LevelOption;

/** The Zumi starts at (7, 7) in an empty room, smells as far as 3, and goes down when it wanders. */
class ComplexZumiTest {
    private final StudentWorld world = mock(StudentWorld.class);
    private final Player player = new Player(world, 1, 1);
    private final boolean[][] blocked = new boolean[Level.WIDTH][Level.HEIGHT];
    private Zumi zumi;

    @BeforeEach
    void buildRoom() {
        for (int x = 0; x < Level.WIDTH; x++) {
            for (int y = 0; y < Level.HEIGHT; y++) {
                blocked[x][y] = x == 0 || y == 0 || x == Level.WIDTH - 1 || y == Level.HEIGHT - 1;
            }
        }
        when(world.mapZumiObstacles()).thenReturn(blocked);
        when(world.getPlayer()).thenReturn(player);
        when(world.getOption(LevelOption.TICKS_PER_COMPLEX_ZUMI_MOVE)).thenReturn(1);
        when(world.getOption(LevelOption.COMPLEX_ZUMI_SEARCH_DISTANCE)).thenReturn(3);
        when(world.roll(eq(Dice.DIRECTION), any())).thenReturn(Direction.DOWN);
        zumi = new ComplexZumi(world, 7, 7);
    }

    private void takeTurnWithPlayerAt(int x, int y) {
        player.moveTo(x, y);
        zumi.doSomething();
    }

    @ParameterizedTest
    @CsvSource({"10, 7, 8, 7", "7, 10, 7, 8", "4, 10, 6, 7", "10, 4, 8, 7"})
    void chasesWithinRangeAndPrefersToGoSideways(int playerX, int playerY, int x, int y) {
        takeTurnWithPlayerAt(playerX, playerY);

        assertTrue(zumi.isAt(x, y));
    }

    @ParameterizedTest
    @CsvSource({"11, 7", "3, 7", "7, 11"})
    void wandersWhenThePlayerIsOutOfRange(int playerX, int playerY) {
        takeTurnWithPlayerAt(playerX, playerY);

        assertTrue(zumi.isAt(7, 6));
    }

    @Test
    void takesTheShorterWayRoundAWall() {
        blocked[8][7] = true;
        blocked[8][6] = true;

        takeTurnWithPlayerAt(9, 7);

        assertTrue(zumi.isAt(7, 8));
    }

    @Test
    void wandersWhenThePlayerStandsOnAnObstacle() {
        blocked[9][7] = true;

        takeTurnWithPlayerAt(9, 7);

        assertTrue(zumi.isAt(7, 6));
    }

    @Test
    void keepsItsOwnDirectionThroughAChase() {
        takeTurnWithPlayerAt(9, 7);
        takeTurnWithPlayerAt(1, 1);

        assertTrue(zumi.isAt(8, 6));
    }

    @Test
    void paysItsPoints() {
        when(world.roll(Dice.GOODIE_DROP, zumi)).thenReturn(99);

        zumi.onSprayed();

        verify(world).increaseScore(500 /* $(complexPoints) */);
    }
}
