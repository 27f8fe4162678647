package playmark.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static playmark.skeleton.GameStatus.CONTINUE_GAME;
import static playmark.skeleton.GameStatus.FINISHED_LEVEL;
import static playmark.skeleton.GameStatus.PLAYER_DIED;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.mockito.Mockito;
import playmark.bugblast.SoundId;
import playmark.skeleton.GameStatus;
import playmark.skeleton.GameWorld;
import playmark.skeleton.Key;
import playmark.stage.DiceScript;
import playmark.stage.Input;
import playmark.stage.Setup;

class GameControllerTest {
    private final List<Frame> frames = new ArrayList<>();
    private final ScriptedWorld world = new ScriptedWorld();

    /** Returns the statuses that it is given, in turn, and notes each call. */
    private static final class ScriptedWorld extends GameWorld {
        final Queue<GameStatus> statuses = new ArrayDeque<>();
        final List<String> calls = new ArrayList<>();
        final List<Optional<Key>> keys = new ArrayList<>();

        @Override
        public GameStatus init() {
            calls.add("init " + getLevel());
            keys.add(getKey());
            return statuses.remove();
        }

        @Override
        public GameStatus move() {
            calls.add("move");
            keys.add(getKey());
            GameStatus status = statuses.remove();
            if (status == PLAYER_DIED) {
                decLives();
            }
            return status;
        }

        @Override
        public void cleanUp() {
            calls.add("cleanUp " + getLevel());
        }
    }

    private GameController start(int level, int lives, GameStatus... statuses) {
        world.statuses.addAll(List.of(statuses));
        GameController controller =
                new GameController(world, new Setup(Map.of(), level, lives, 0, DiceScript.NONE), frames::add);
        controller.start();
        return controller;
    }

    private GameController play(int lives, GameStatus... statuses) {
        GameController controller = start(0, lives, statuses);
        while (!world.statuses.isEmpty() && !controller.isOver()) {
            controller.tick(Input.NONE);
        }
        return controller;
    }

    @Test
    void aNewGameHasThreeLivesNoScoreAndLevelZero() {
        world.statuses.add(CONTINUE_GAME);
        new GameController(world, Setup.newGame(Map.of(), 0), frames::add).start();

        assertThat(frames).containsExactly(new Frame(0, true, CONTINUE_GAME, 0, 3, 0, "", List.of(), List.of()));
    }

    @Test
    void playGoesOnWithOneMoveATick() {
        assertThat(play(3, CONTINUE_GAME, CONTINUE_GAME, CONTINUE_GAME).isOver())
                .isFalse();
        assertThat(world.calls).containsExactly("init 0", "move", "move");
        assertThat(frames).extracting(Frame::tick).containsExactly(0, 1, 2);
    }

    @Test
    void aDeathRebuildsTheSameLevelWithinItsTick() {
        play(3, CONTINUE_GAME, PLAYER_DIED, CONTINUE_GAME);

        assertThat(world.calls).containsExactly("init 0", "move", "cleanUp 0", "init 0");
        assertThat(frames)
                .extracting(Frame::tick, Frame::init, Frame::lives)
                .containsExactly(tuple(0, true, 3), tuple(1, false, 2), tuple(1, true, 2));
    }

    @Test
    void theLastDeathCleansUpAndEndsTheGame() {
        GameController controller = play(1, CONTINUE_GAME, PLAYER_DIED);
        controller.tick(Input.NONE);

        assertThat(controller.isOver()).isTrue();
        assertThat(world.calls).containsExactly("init 0", "move", "cleanUp 0");
    }

    @Test
    void aFinishRaisesTheLevelBeforeCleaningUp() {
        play(3, CONTINUE_GAME, FINISHED_LEVEL, CONTINUE_GAME);

        assertThat(world.calls).containsExactly("init 0", "move", "cleanUp 1", "init 1");
        assertThat(frames).extracting(Frame::level).containsExactly(0, 0, 1);
    }

    @ParameterizedTest
    @EnumSource(names = {"NO_FIRST_LEVEL", "PLAYER_WON", "LEVEL_ERROR"})
    void anEndingFromInitEndsTheGame(GameStatus ending) {
        GameController controller = play(3, ending);
        controller.tick(Input.NONE);

        assertThat(controller.isOver()).isTrue();
        assertThat(world.calls).containsExactly("init 0");
    }

    @ParameterizedTest
    @EnumSource(names = {"NO_FIRST_LEVEL", "PLAYER_WON", "LEVEL_ERROR"})
    void moveMayNotReturnAStatusOfInit(GameStatus wrong) {
        assertThatThrownBy(() -> play(3, CONTINUE_GAME, wrong))
                .isInstanceOf(WrongStatusException.class)
                .hasMessageStartingWith("move() returned " + wrong);
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAYER_DIED", "FINISHED_LEVEL"})
    void initMayNotReturnAStatusOfMove(GameStatus wrong) {
        assertThatThrownBy(() -> play(3, wrong))
                .isInstanceOf(WrongStatusException.class)
                .hasMessageStartingWith("init() returned " + wrong);
    }

    @Test
    void aNullStatusIsNamed() {
        GameWorld silent = Mockito.spy(GameWorld.class);
        GameController controller = new GameController(silent, Setup.newGame(Map.of(), 0), frames::add);

        assertThatThrownBy(controller::start)
                .isInstanceOf(WrongStatusException.class)
                .hasMessageStartingWith("init() returned null");
    }

    @Test
    void aKeyIsOfferedOnlyToItsOwnMove() {
        GameController controller = start(0, 3, CONTINUE_GAME, PLAYER_DIED, CONTINUE_GAME, CONTINUE_GAME);
        controller.tick(Input.press("left"));
        controller.tick(Input.NONE);

        assertThat(world.keys)
                .containsExactly(Optional.empty(), Optional.of(Key.LEFT), Optional.empty(), Optional.empty());
    }

    @Test
    void soundsLastOneFrameWhileScoreAndStatusLineStay() {
        GameController controller = start(0, 3, CONTINUE_GAME, CONTINUE_GAME, CONTINUE_GAME);
        world.playSound(SoundId.ENEMY_DIE);
        world.playSound(SoundId.ENEMY_DIE);
        world.increaseScore(100);
        world.setGameStatText("line");
        controller.tick(Input.NONE);
        controller.tick(Input.NONE);

        assertThat(frames.subList(1, 3))
                .extracting(Frame::sounds, Frame::score, Frame::text)
                .containsExactly(tuple(List.of("enemy-die", "enemy-die"), 100, "line"), tuple(List.of(), 100, "line"));
        assertThat(world.getScore()).isEqualTo(100);
    }

    @Test
    void aChosenStartKeepsALifeThatTheWorldGaveItself() {
        world.incLives();
        start(9, 1, CONTINUE_GAME);

        assertThat(world.getLevel()).isEqualTo(9);
        assertThat(world.getLives()).isEqualTo(2);
    }
}
