package arcade.maze;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.spy;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import playmark.bugblast.Dice;
import playmark.bugblast.Direction;
import playmark.bugblast.Level;
import playmark.bugblast.LevelOption;
import playmark.bugblast.SoundId;
import playmark.bugblast.SpriteId;
import playmark.bugblast.TestGame;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.GameStatus;
import playmark.skeleton.GameWorld;
import playmark.skeleton.Key;

class MazeTest {

    @Test
    void aZumiFollowsItsDie() {
        TestGame game = new TestGame(new MazeGame())
                .option(LevelOption.TICKS_PER_SIMPLE_ZUMI_MOVE, 1)
                .maze("#@ s   #", "########")
                .dice(Dice.DIRECTION, Direction.RIGHT)
                .start()
                .press(Key.SPACE)
                .waitTicks(1);
        assertTrue(game.shows(SpriteId.SIMPLE_ZUMI, 5, 1));
        assertEquals(1, game.count(SpriteId.SPRAYER));
        assertEquals(0, game.timesPlayed(SoundId.SPRAY));
        assertEquals(GameStatus.CONTINUE_GAME, game.status());
        assertTrue(game.statusLine().startsWith("Score: 00000000"));
    }

    @Test
    void aSpyHearsTheExitOpen() {
        MazeGame world = spy(new MazeGame());
        new TestGame(world).maze("#@e#", "####").start().waitTicks(2);
        verify(world).playSound(SoundId.REVEAL_EXIT);
    }

    @Test
    void aMockWorldHasNoLevel() throws BadLevelException {
        GameWorld world = mock(GameWorld.class);
        when(world.readGameFile("level07.dat")).thenReturn(Optional.empty());
        assertTrue(Level.load(world, "level07.dat").isEmpty());
    }
}
