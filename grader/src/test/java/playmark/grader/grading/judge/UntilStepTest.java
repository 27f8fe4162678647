package playmark.grader.grading.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.engine.Frame;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.assignment.scenario.ScenarioReader;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.trace.FrameAligner;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.Pond;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.stage.Input;

/** Plays scenarios that wait, on real workers, against references whose fuses differ. */
class UntilStepTest {
    private static final String HEAD = """
        title: t
        maze: |
          #  #
          #@ #
          ####
        steps:
        """;
    private static final String LIFETIME = """
        - press: space up right
        - until: {spray: {count: {min: 1}}}
          limit: 70
          needs: sprayer.fuse
        - mark: the spray
        - wait: 1
          always: {spray: {includes: [[1, 1]]}}
        - wait: 1
          expect: {spray: [], heard: {spray: 0}}
        """;
    private static final Map<Integer, RunnableSolution> BY_FUSE = new HashMap<>();

    private static Scenario scenario(String steps) {
        return new ScenarioReader(BugBlastFixtures.SUITE.assignment().defaults())
                .read(Path.of("s.yaml"), "s", YamlNode.parse("s.yaml", HEAD + steps));
    }

    private static ReplayTrace play(ReplayScript script, int fuse) {
        RunnableSolution solution = BY_FUSE.computeIfAbsent(
                fuse,
                ticks -> PlayableSolutionBuilder.build(
                        WORKERS,
                        "fuse",
                        BugBlastFixtures.referenceWith("BugSprayer.java", "FUSE = 40", "FUSE = " + ticks)));
        return WORKERS.replay(solution, WorkLimits.DEFAULT, List.of(script)).get(0);
    }

    private static int lastTick(ReplayTrace trace) {
        return trace.frames().get(trace.frames().size() - 1).tick();
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 40, 73})
    void whatFollowsCountsFromTheEvent(int fuse) {
        Scenario scenario = scenario(LIFETIME);
        ReplayTrace trace = play(scenario.script(), fuse);

        assertThat(ScenarioJudge.judge(scenario, trace)).isEmpty();
        assertThat(FailureSymptom.all(scenario, trace)).isEmpty();
        assertThat(lastTick(trace)).isEqualTo(fuse + 2);
        assertThat(play(scenario.asPlayedIn(trace).script(), fuse)).isEqualTo(trace);
    }

    @Test
    void aLimitThatRunsOutEndsTheReplayAndNamesThePrerequisite() {
        Scenario scenario = scenario(LIFETIME);
        ReplayTrace trace = play(scenario.script(), 74);

        ScenarioFailure failure = ScenarioJudge.judge(scenario, trace).orElseThrow();

        assertThat(List.of(lastTick(trace), failure.tick(), failure.line())).containsExactly(73, 73, 8);
        assertThat(failure.message())
                .startsWith("Ticks 3 to 73: ")
                .endsWith("It relies here on the rule sprayer.fuse.");
        assertThat(FailureSymptom.all(scenario, trace))
                .extracting(FailureSymptom::expectation)
                .containsExactly(0);
        assertThat(scenario.prerequisites()).containsExactly(Map.entry("sprayer.fuse", 8));
    }

    @Test
    void aLaterFailureIsReportedOnTheTickThatItCameTo() {
        Scenario scenario = scenario(LIFETIME.replace("spray: [],", "spray: [[1, 1]],"));

        assertThat(ScenarioJudge.judge(scenario, play(scenario.script(), 20))
                        .orElseThrow()
                        .message())
                .startsWith("Tick 22: ");
    }

    @Test
    void anExpectationDoesNotReachTheWorkerButAWaitDoes() {
        ReplayScript script = scenario(LIFETIME).script();

        assertThat(scenario(LIFETIME.replace("spray: 0", "spray: 9")).script()).isEqualTo(script);
        assertThat(scenario(LIFETIME.replace("min: 1", "min: 2")).script()).isNotEqualTo(script);
    }

    @Test
    void theJudgeDoesNotBelieveAWorkerThatEndsAWaitEarly() {
        Scenario scenario = scenario(LIFETIME);

        assertThat(ScenarioJudge.judge(scenario, play(scenario.script().upTo(10), 40))
                        .orElseThrow()
                        .message())
                .startsWith("Tick 11: the replay stopped here");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        0  | [{until: {lives: 3}, always: {score: 0}}]
        2  | [{until: {lives: 3}}, {until: {score: 0}, limit: 1}, {wait: 2}]
        1  | [{until: {player: [[2, 1]]}, with: right}]
        4  | [{repeat: 3, steps: [{mark: now}, {until: {text: {matches: 'S.*'}}}, {press: up}]}, {until: {level: 0}}]
        40 | [{press: space}, {until: {status: PLAYER_DIED}, expect: {lives: 2}}]
        80 | [{repeat: 2, steps: [{mark: the drop}, {press: space}, {until: {heard: {spray: 1}}}]}]
        """)
    void aWaitTakesOnlyTheTicksThatItNeeds(int ticks, String steps) {
        Scenario scenario = scenario("  " + steps);
        ReplayTrace trace = play(scenario.script(), 40);

        assertThat(ScenarioJudge.judge(scenario, trace)).isEmpty();
        assertThat(lastTick(trace)).isEqualTo(ticks);
    }

    @Test
    void aConditionAsDeepAsAFileAllowsReachesTheWorker() {
        Scenario scenario = scenario("- until: " + "{lives: 3, not: ".repeat(40) + "{score: 0}" + "}".repeat(40));

        assertThat(ScenarioJudge.judge(scenario, play(scenario.script(), 40))).isEmpty();
    }

    @Test
    void aKeyThatIsGoingDownIsNotSkipped() {
        Scenario scenario = Pond.scenario("{title: t, steps: [{hold: d}, {until: {score: 0}}, {wait: 1}]}");
        List<Frame> frames = IntStream.range(0, 3)
                .mapToObj(tick -> Pond.frame(tick, Pond.bread(1)))
                .toList();

        assertThat(scenario.asPlayedIn(new ReplayTrace(frames, null, Map.of()))
                        .script()
                        .inputs())
                .extracting(Input::pressed)
                .containsExactly(List.of("d"), List.of());
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 40, 73})
    void theReferenceIsShownAtTheSubmissionsPace(int fuse) {
        ReplayScript script = scenario(LIFETIME).script();
        List<Frame> theirs = play(script, fuse).frames();

        List<Frame> aligned = FrameAligner.align(script, play(script, 40).frames(), theirs);

        assertThat(aligned)
                .extracting(Frame::tick, Frame::objects, Frame::sounds)
                .isEqualTo(theirs.stream()
                        .map(frame -> tuple(frame.tick(), frame.objects(), frame.sounds()))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {until: {lives: 3}, limit: 0}      | must be a whole number from 1 to 100000
        {until: {livs: 3}}                 | did you mean
        {until: }                          | the condition is blank
        {wait: 3, limit: 4}                | cannot be in the same step as
        {until: {lives: 3}, with: up down} | must be one key
        """)
    void aFaultyWaitIsRefusedAtItsLine(String step, String cause) {
        assertThatThrownBy(() -> scenario("- " + step))
                .hasMessageStartingWith("s.yaml:7: ")
                .hasMessageContaining(cause);
    }
}
