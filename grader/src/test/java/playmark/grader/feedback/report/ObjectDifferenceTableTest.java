package playmark.grader.feedback.report;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.Pond.bread;
import static playmark.grader.fixtures.Pond.duck;
import static playmark.grader.fixtures.Pond.frame;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import playmark.engine.Frame;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.fixtures.Pond;
import playmark.grader.fixtures.Subjects;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.skeleton.GameStatus;
import playmark.stage.Input;
import playmark.stage.Panel;
import playmark.stage.Shown;

class ObjectDifferenceTableTest {
    private static final int TICKS = 9;

    private static String drawn(String subject, IntFunction<Frame> expected, IntFunction<Frame> actual) {
        var check = new ScoredCheck("c", RubricPart.BEHAVIOUR, "r", "t", false, ScoredCheck.Status.FAILED, 0, 1, "");
        var out = new TerminalWriter(false);
        SideBySideBoards.draw(
                new ExplainedFailure(
                        check,
                        null,
                        false,
                        TICKS,
                        Subjects.of(subject, Pond.GAME),
                        List.of(),
                        frames(expected),
                        frames(actual),
                        List.of(),
                        List.of(),
                        null,
                        null),
                Pond.GAME,
                out);
        return out.text();
    }

    private static List<Frame> frames(IntFunction<Frame> frame) {
        return IntStream.rangeClosed(0, TICKS).mapToObj(frame).toList();
    }

    @Test
    void aSpriteIsShownOnTheTickOnWhichItLeftTheTolerance() {
        String table = drawn(
                "duck",
                tick -> frame(tick, Panel.EMPTY, duck(0, tick, 20, "red"), duck(1, 70, 30, "red")),
                tick -> tick < 4
                        ? frame(tick, Panel.EMPTY, duck(0, 70, 30, "red"), duck(1, tick + 0.005, 20, "red"))
                        : frame(tick, Panel.EMPTY, duck(1, tick, 20 + 1 / 3.0, "blue"), new Shown(2, "boat", 1, 1)));

        assertThat(table).isEqualTo("""
                  It starts to differ from the reference on tick 4:
                                     x       y  variant
                    duck  expected   4      20      red
                          yours      4  20.333     blue   < y, variant
                    duck  missing   70      30      red

                """);
    }

    @Test
    void aGaugeIsTracedBackAndDecorationsAreNoDifference() {
        String text = drawn(
                "bread",
                tick -> frame(tick, bread(tick), new Shown(0, "ripple", 1, 1)),
                tick -> frame(tick, bread(Math.min(tick, 5))));

        assertThat(text).isEqualTo("  It starts to differ from the reference on tick 6: expected 6, yours 5.\n");
    }

    @Test
    void anEarlyEndingIsToldInWords() {
        String text = drawn(
                "ended",
                tick -> frame(tick, Panel.EMPTY),
                tick -> frame(tick, tick < 6 ? Panel.EMPTY : new Panel(Map.of(), "", "draw")));

        assertThat(text)
                .containsIgnoringWhitespaces("on tick 6: the reference's game goes on, but yours ends in a draw.");
    }

    @Test
    void manyObjectsAreCounted() {
        Shown[] crowd =
                IntStream.range(0, 10).mapToObj(i -> duck(i, 10 * i + 5, 5, "")).toArray(Shown[]::new);

        assertThat(drawn("duck", tick -> frame(tick, Panel.EMPTY, crowd), tick -> frame(tick, Panel.EMPTY)))
                .contains("in init()", "[0, 3]", "and 6 more")
                .doesNotContain("[0, 4]");
    }

    @Test
    void inputIsToldByItsChanges() {
        List<Input> inputs = Pond.scenario("""
                title: t
                steps: [{hold: w d}, {wait: 5}, {release: d}, {press: space}, {point: [1, 2]}, {wait: 3}, {click: [1, 2]}]
                """).script().inputs();

        assertThat(new RecentInputText(new ObjectComparator(Pond.GAME)).upTo(10, inputs))
                .contains(
                        "Input, by tick: 1 hold w+d, 6 release d and tap space, 7 point at (1, 2), 10 click at (1, 2).");
    }

    @Test
    void whatTheReferenceMadeBeforeItRefusedALevelIsNotMissed() {
        List<Shown> made = List.of(duck(0, 1, 1, "red"));

        assertThat(drawn(
                        "ended",
                        tick -> new Frame(tick, true, GameStatus.LEVEL_ERROR, 0, 3, 0, "", List.of(), made),
                        tick -> frame(tick, Panel.EMPTY)))
                .isEmpty();
    }
}
