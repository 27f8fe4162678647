package playmark.arcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import playmark.arcade.Court.Thing;
import playmark.engine.Game;
import playmark.engine.WrongStatusException;
import playmark.skeleton.GameStatus;
import playmark.skeleton.Key;

class ArcadeWorldTest {
    private final List<Object> answers = new ArrayList<>();

    private static TestMatch doing(Consumer<ArcadeWorld> tick) {
        return Court.match(world -> {
            tick.accept(world);
            return GameStatus.CONTINUE_GAME;
        });
    }

    private TestMatch asking(Function<ArcadeWorld, Object> question) {
        return doing(world -> answers.add(question.apply(world)));
    }

    @Test
    void aHeldKeyIsPressedOnceAndHeldUntilReleased() {
        asking(world -> world.wasPressed(Button.W) + " " + world.isHeld(Button.W))
                .start()
                .hold(Button.W)
                .waitTicks(2)
                .release(Button.W)
                .waitTicks(1)
                .press(Button.W)
                .waitTicks(1);

        assertThat(answers).containsExactly("true true", "false true", "false false", "true true", "false false");
    }

    @Test
    void pressesComeInOrderAndGetKeySkipsThoseItCannotName() {
        asking(world -> List.of(world.getPresses(), world.getKey())).start().press(Button.Q, Button.UP, Button.A);

        assertThat(answers).containsExactly(List.of(List.of(Button.Q, Button.UP, Button.A), Optional.of(Key.UP)));
    }

    @Test
    void thePointerStaysAndAClickLastsOneTick() {
        asking(world -> List.of(world.getPointer(), world.getClick()))
                .start()
                .waitTicks(1)
                .click(3.5, 4)
                .waitTicks(1);

        var there = Optional.of(new Point(3.5, 4));
        assertThat(answers)
                .containsExactly(
                        List.of(Optional.empty(), Optional.empty()),
                        List.of(there, there),
                        List.of(there, Optional.empty()));
    }

    @Test
    void optionsAndTheBoardReachTheWorld() {
        asking(world -> List.of(world.getOption("sets"), world.getOption("rain"), world.readGameFile("court.txt")))
                .option("sets", "5")
                .board("a", "b")
                .start()
                .waitTicks(1);

        assertThat(answers).containsExactly(List.of(Optional.of("5"), Optional.empty(), Optional.of("a\nb")));
        assertThatThrownBy(() -> doing(world -> {}).option("rain", "on")).hasMessageContaining("unknown option 'rain'");
    }

    @Test
    void aGaugeIsAbsentUntilShownAndThenStays() {
        TestMatch match = doing(world -> world.getClick().ifPresent(click -> world.show(Thing.BALL, 0)))
                .start();

        assertThat(match.waitTicks(1).value(Thing.BALL)).isEmpty();
        assertThat(match.click(0, 0).waitTicks(3).value(Thing.BALL)).hasValue(0);
    }

    @Test
    void musicPlaysUntilPausedAndIsNoSoundEffect() {
        TestMatch match = doing(world -> {
            answers.add(world.isMusicPlaying());
            if (world.wasPressed(Button.M)) {
                world.playMusic(Thing.BALL);
            } else if (world.wasPressed(Button.P)) {
                world.pauseMusic();
            }
        });
        match.start().press(Button.M).waitTicks(1).press(Button.P).waitTicks(1);

        assertThat(answers).containsExactly(false, true, true, false);
        assertThat(match.timesPlayed(Thing.BALL)).isZero();
    }

    @Test
    void theWorldsLuckDoesNotDependOnItsObjectsAndCanBeScripted() {
        asking(world -> world.roll(Court.SPIN)).start().waitTicks(5);
        List<Object> alone = List.copyOf(answers);
        answers.clear();
        asking(world -> {
                    world.roll(Court.SPIN, new Court.Ball(world));
                    return world.roll(Court.SPIN);
                })
                .start()
                .waitTicks(5);

        assertThat(answers).isEqualTo(alone).doesNotHaveDuplicates();

        answers.clear();
        asking(world -> world.roll(Court.SPIN)).dice(Court.SPIN, 7, 9).start().waitTicks(3);

        assertThat(answers).containsExactly(7, 9, 7);
    }

    @ParameterizedTest
    @EnumSource
    void endGameEndsTheMatchEvenIfItsAnswerIsDropped(Outcome outcome) {
        assertThat(List.of(Court.match(world -> world.endGame(outcome)), doing(world -> world.endGame(outcome))))
                .allSatisfy(match -> {
                    assertThat(match.start().outcome()).isEmpty();
                    assertThat(match.waitTicks(1).isOver()).isTrue();
                    assertThat(match.outcome()).contains(outcome);
                });
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAYER_DIED", "FINISHED_LEVEL"})
    void aMatchCannotEndWithoutAnOutcome(GameStatus status) {
        assertThatThrownBy(() -> Court.match(world -> status).start().waitTicks(1))
                .isInstanceOf(WrongStatusException.class)
                .hasMessageContaining("endGame");
    }

    @Test
    void anObjectShowsItsWholePose() {
        TestMatch match = doing(world -> {
            var ball = new Court.Ball(world);
            ball.setVisible(true);
            ball.moveTo(ball.getX() + 1, ball.getY() + 1);
            ball.setSize(ball.getWidth() / 2, ball.getHeight() / 2);
            ball.setAngle(ball.getAngle() - 45);
            ball.setMirrored(!ball.isMirrored());
            ball.setVariant(Thing.RED_STRIPE);
        });

        assertThat(match.start().waitTicks(1).seen(Thing.BALL))
                .containsExactly(new TestMatch.Seen(2.5, 3.5, 2, 3, -45, true, "red-stripe"));
        assertThat(match.waitTicks(1).count(Thing.BALL)).isEqualTo(2);
    }

    @Test
    void anObjectCanLiveInAMockWorld() {
        var ball = new Court.Ball(mock(ArcadeWorld.class));
        ball.moveTo(7.25, 8);

        assertThat(ball).hasToString("ball at (7.25, 8)");
    }

    @Test
    void decorationsAreNotGraded() {
        assertThat(new Court().gradedSprites()).extracting(Game.Look::id).containsExactly("ball");
    }
}
