package playmark.grader.grading.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.Pond.bread;
import static playmark.grader.fixtures.Pond.duck;
import static playmark.grader.fixtures.Pond.frame;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.engine.Frame;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.base.condition.UnpairedItems;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.fixtures.Pond;
import playmark.stage.Panel;
import playmark.stage.Pose;
import playmark.stage.Shown;

class FreeJudgeTest {
    private static final Shown BOAT = new Shown(0, "boat", 100 / 3.0, 20, new Pose(8, 2, -90, true, ""));
    private static final Shown[] FLEET = {BOAT, duck(1, 15, 5, "red"), duck(2, 25, 5, "blue"), duck(3, 60, 7, "red")};

    private static Scenario scenario(String steps) {
        return Pond.scenario("title: t\nsteps: [" + steps + "]");
    }

    private static ReplayTrace trace(Frame... frames) {
        return new ReplayTrace(List.of(frames), null, Map.of());
    }

    private static Optional<String> judge(String steps, Frame... frames) {
        return ScenarioJudge.judge(scenario(steps), trace(frames)).map(ScenarioFailure::message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            boat: [[33.34, 20]] | boat: [[33.35, 20]] \
                | the boat should be at (33.35, 20), but it is at (33.333, 20): its x is off by 0.017 \
            (the tolerance is 0.01)
            boat: [{y: 20.0099}] | boat: [{y: 20.01004}] \
                | the boat should have y 20.01004, but it is at (33.333, 20): its y is off by 0.01004 \
            (the tolerance is 0.01)
            boat: [{angle: 270.005, width: 8}] | boat: [{angle: 260, width: {min: 9}}] \
                | the boat should have width at least 9 and angle 260, but it is at (33.333, 20) with width 8 and \
            angle -90: its width is off by 1 and its angle is off by 10 (the tolerance is 0.01)
            boat: [{angle: {min: 260, max: 370}, mirrored: true}] | boat: [{mirrored: false}] \
                | the boat should have mirroring off, but it is at (33.333, 20) with mirroring on
            duck: {includes: [{cell: [0, 2], variant: blue}]} | duck: {includes: [{cell: [0, 2], variant: red}]} \
                | some duck should be in cell [0, 2] with variant red, but the nearest of the 3 is in cell [0, 2] \
            with variant blue
            duck: {excludes: [{cell: [1, 1]}]} | duck: {excludes: [{x: {min: 50}}]} \
                | no duck should have x at least 50, but there is one at (60, 7)
            duck: {count: 2, where: {variant: red}} | duck: {count: 3, where: {variant: blue}} \
                | the number of duck objects with variant blue should be 3, but it is 1: at (25, 5) with variant blue
            duck: [{y: 5}, {variant: red}, [15, 5]] | duck: [[15, 5], [25, 5], [60, 9]] \
                | the board should have exactly the 3 duck objects that the scenario lists, but the one at (60, 9) is \
            missing. The nearest that is not listed is at (60, 7): its y is off by 2 (the tolerance is 0.01)
            duck: {includes: [{y: 5}, {x: 15}]} | duck: {includes: [{variant: blue}, {x: 25}]} \
                | the board should have the 2 duck objects that the scenario lists, but the one with x 25 is missing. \
            The nearest that is not listed is at (15, 5): its x is off by 10 (the tolerance is 0.01)
            duck: {count: 3} | duck: [[15, 5], [25, 5]] \
                | the board should have exactly the 2 duck objects that the scenario lists, but there is one more, \
            which should not be there: at (60, 7)
            duck: {count: 3} | duck: [{cell: [0, 2]}] \
                | the duck in cell [0, 2] should be the only one, but there are 2 more, which should not be there: \
            in cell [0, 1]; at (60, 7)
            boat: [[33.34, 20]] | boat: [[63.3333, 20]] \
                | the boat should be at (63.3333, 20), but it is at (33.3333, 20): its x is off by 30 \
            (the tolerance is 0.01)
            bread: 7 | bread: {max: 6} | the bread left should be at most 6, but it is 7
            bread: {change: -2} | bread: {change: -1} \
                | the bread left should have fallen by 1 since the start, but it has fallen by 2, from 9 to 7
            music: theme | music: false | no music should be playing, but the music theme is playing
            ended: false | ended: lost | the game should have ended with a loss, but it goes on
            """)
    void eachConditionCanPassAndExplainsItsFailure(String passing, String failing, String message) {
        Frame[] frames = {frame(0, bread(9)), frame(1, new Panel(Map.of("bread", 7), "theme", ""), FLEET)};

        assertThat(judge("{wait: 1, expect: {" + passing + "}}", frames)).isEmpty();
        assertThat(judge("{wait: 1, expect: {" + failing + "}}", frames)).contains("Tick 1: " + message + ".");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            expect: {bread: 0}
            expect: {not: {bread: 5}}
            never: {bread: 5}
            never: {bread: {change: -1}, score: 1}
            """)
    void aGaugeThatIsNotShownPassesNothing(String check) {
        assertThat(judge("{wait: 1, " + check + "}", frame(0, Panel.EMPTY), frame(1, Panel.EMPTY))
                        .orElseThrow())
                .endsWith("but it has not been shown.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            duck: [[36, 5]]
            duck: {includes: [{x: 36}]}
            duck: {count: 1, where: {x: 36}}
            """)
    void aWindowIsMeasuredOnItsClosestTick(String entry) {
        Frame[] frames = IntStream.range(0, 4)
                .mapToObj(tick -> frame(tick, Panel.EMPTY, duck(0, 35 * tick, 5, "")))
                .toArray(Frame[]::new);

        assertThat(judge("{within: 3, expect: {" + entry + "}}", frames).orElseThrow())
                .startsWith("Ticks 0 to 3: ")
                .contains("It is closest on tick 1, when ", "at (35, 5): its x is off by 1 (");
    }

    @Test
    void aNeverAboutASpriteNeedsABoardWhenItBegins() {
        Frame[] frames = {frame(0, Panel.EMPTY), frame(1, Panel.EMPTY), frame(2, new Panel(Map.of(), "", "draw"))};
        String span = "{wait: 3, never: {boat: {count: 1}}, expect: {ended: draw}}";

        assertThat(judge(span, frames)).isEmpty();
        assertThat(judge("{wait: 2}, " + span, frames).orElseThrow())
                .startsWith("Tick 3: ")
                .contains("there is no board, because the game ended on tick 2");
    }

    @Test
    void aChangeNeedsTheGaugeAtItsMark() {
        assertThat(judge("{wait: 1, expect: {bread: {change: 3}}}", frame(0, Panel.EMPTY), frame(1, bread(3)))
                        .orElseThrow())
                .endsWith("but it had not been shown by tick 0.");
    }

    @Test
    void anOutcomeEndsTheBoardButKeepsGaugesAndMusic() {
        Frame[] frames = {
            frame(0, bread(1), BOAT), frame(1, new Panel(Map.of("bread", 0), "theme", "player-2-won"), BOAT)
        };

        assertThat(judge("{wait: 3, expect: {ended: player-2-won, bread: 0, music: theme}}", frames))
                .isEmpty();
        assertThat(judge("{wait: 3}", frames))
                .contains("Tick 1: the game should go on, but it ended with a win for player 2.");
        assertThat(judge("{wait: 1, expect: {ended: player-2-won, boat: {count: 1}}}", frames)
                        .orElseThrow())
                .contains("there is no board");
    }

    @ParameterizedTest
    @CsvSource({"NaN", "Infinity", "-Infinity"})
    void whatIsNotAFiniteNumberFitsNothing(double value) {
        Frame frame = frame(0, Panel.EMPTY, new Shown(0, "boat", value, 0, new Pose(1, 1, value, false, "")));

        for (String pattern : List.of("x: 0", "x: {min: 0}", "x: {max: 0}", "angle: {min: 0, max: 360}")) {
            assertThat(judge("{expect: {boat: [{" + pattern + "}]}}", frame).orElseThrow())
                    .contains("(" + value + ", 0)");
        }
    }

    @Test
    void aCrowdIsCountedAndNotListed() {
        Shown[] crowd = IntStream.range(0, 100).mapToObj(i -> duck(i, i, 0, "")).toArray(Shown[]::new);

        assertThat(judge("{expect: {duck: []}}", frame(0, Panel.EMPTY, crowd)).orElseThrow())
                .endsWith("but there are 100: at (0, 0); at (1, 0); at (2, 0); and 97 more.");
    }

    @Test
    void symptomsAreTheSameWithinTheTolerance() {
        List<FailureSymptom> symptoms = List.of(7.0, 7.008, 7.03).stream()
                .map(y -> FailureSymptom.all(
                                scenario("{expect: {duck: [[1, 9]]}}"), trace(frame(0, Panel.EMPTY, duck(0, 1, y, ""))))
                        .get(0))
                .toList();

        assertThat(symptoms.get(0).seen().matches(symptoms.get(1).seen())).isTrue();
        assertThat(symptoms.get(0).seen().matches(symptoms.get(2).seen())).isFalse();
    }

    @Test
    void asManyArePairedAsAnySearchCouldPair() {
        var random = new Random(1);
        List<Integer> items = List.of(0, 1, 2, 3, 4);
        for (int round = 0; round < 500; round++) {
            List<Integer> masks = items.stream()
                    .map(item -> random.ints(2, 0, 32).reduce(31, (one, other) -> one & other))
                    .toList();

            var difference = UnpairedItems.between(masks, items, (mask, item) -> (mask >> item & 1) == 1);

            assertThat(difference.missing()).hasSameSizeAs(difference.extra()).hasSize(5 - most(masks, 0));
        }
    }

    private static int most(List<Integer> masks, int taken) {
        if (masks.isEmpty()) {
            return 0;
        }
        List<Integer> rest = masks.subList(1, masks.size());
        return IntStream.range(0, 5)
                .filter(item -> ((masks.get(0) & ~taken) >> item & 1) == 1)
                .map(item -> 1 + most(rest, taken | 1 << item))
                .reduce(most(rest, taken), Math::max);
    }
}
