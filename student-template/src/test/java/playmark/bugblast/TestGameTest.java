package playmark.bugblast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.GameStatus;
import playmark.skeleton.GameWorld;
import playmark.skeleton.GraphObject;
import playmark.skeleton.Key;

class TestGameTest {
    private final TestGame game = new TestGame(new DriftWorld());

    /** Up finishes the level, down dies, and any other key sends the player where the die says. */
    private static final class DriftWorld extends GameWorld {
        private final GraphObject player = new GraphObject(this, SpriteId.PLAYER, 1, 1) {};

        @Override
        public GameStatus init() {
            try {
                Optional<Level> level = Level.load(this, new BugBlast().levelFileName(getLevel()));
                if (level.isEmpty()) {
                    return GameStatus.PLAYER_WON;
                }
                setGameStatText("Bonus " + level.get().getOptionValue(LevelOption.LEVEL_BONUS));
                player.setVisible(true);
                return GameStatus.CONTINUE_GAME;
            } catch (BadLevelException bad) {
                return GameStatus.LEVEL_ERROR;
            }
        }

        @Override
        public GameStatus move() {
            playSound(SoundId.SPRAY);
            return getKey().map(this::obey).orElse(GameStatus.CONTINUE_GAME);
        }

        private GameStatus obey(Key key) {
            if (key == Key.UP) {
                return GameStatus.FINISHED_LEVEL;
            }
            if (key == Key.DOWN) {
                decLives();
                return GameStatus.PLAYER_DIED;
            }
            Direction way = roll(Dice.DIRECTION, player);
            player.moveTo(player.getX() + way.dx(), player.getY() + way.dy());
            return GameStatus.CONTINUE_GAME;
        }

        @Override
        public void cleanUp() {
            player.setVisible(false);
        }
    }

    @Test
    void keysAndScriptedDiceReachTheWorld() {
        game.maze("#@", "##")
                .dice(Dice.DIRECTION, Direction.RIGHT, Direction.UP)
                .start();
        game.press(Key.SPACE, Key.SPACE, Key.SPACE);

        assertThat(game.shows(SpriteId.PLAYER, 3, 2)).isTrue();
        assertThat(game.shows(SpriteId.PLAYER, 1, 1)).isFalse();
        assertThat(game.shows(SpriteId.EXIT, 3, 2)).isFalse();
        assertThat(game.count(SpriteId.PLAYER)).isOne();
        assertThat(game.count(SpriteId.EXIT)).isZero();
    }

    @Test
    void anOptionAppliesToAMazeThatWasAddedBeforeIt() {
        game.maze("#@", "##").option(LevelOption.LEVEL_BONUS, 7).start();

        assertThat(game.statusLine()).isEqualTo("Bonus 7");
    }

    @Test
    void soundsAreCountedOverAllTicks() {
        game.maze("#@", "##").start().waitTicks(5);

        assertThat(game.timesPlayed(SoundId.SPRAY)).isEqualTo(5);
        assertThat(game.timesPlayed(SoundId.ENEMY_DIE)).isZero();
    }

    @Test
    void theStatusIsThatOfMoveUnlessInitEndsTheGame() {
        game.maze("#@", "##").maze("#@", "##").start();

        assertThat(game.status()).isEqualTo(GameStatus.CONTINUE_GAME);
        assertThat(game.press(Key.DOWN).status()).isEqualTo(GameStatus.PLAYER_DIED);
        assertThat(game.press(Key.UP).status()).isEqualTo(GameStatus.FINISHED_LEVEL);
        assertThat(game.press(Key.UP).status()).isEqualTo(GameStatus.PLAYER_WON);
    }

    @Test
    void ticksDoNothingOnceTheGameIsOver() {
        game.maze("#@", "##").start().press(Key.DOWN, Key.DOWN, Key.DOWN, Key.DOWN);
        game.waitTicks(5);

        assertThat(game.isOver()).isTrue();
        assertThat(game.timesPlayed(SoundId.SPRAY)).isEqualTo(3);
    }

    @Test
    void aBadFileIsLeftForTheWorldToFind() {
        assertThat(game.file("level00.dat", "not a level").start().status()).isEqualTo(GameStatus.LEVEL_ERROR);
    }

    @Test
    void aBadMazeIsRefusedWithItsPlace() {
        assertThatIllegalArgumentException()
                .isThrownBy(game.maze("#@@", "###")::start)
                .withMessage("maze:1:3: the maze has a second player (@)");
    }

    @Test
    void aGameThatWasNotStartedSaysSo() {
        assertThatIllegalStateException().isThrownBy(game::status).withMessage("call start() first");
    }
}
