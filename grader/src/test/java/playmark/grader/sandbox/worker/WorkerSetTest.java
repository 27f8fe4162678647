package playmark.grader.sandbox.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.sandbox.worker.Games.ENDLESS_STREAM;
import static playmark.grader.sandbox.worker.Games.LIMITS;
import static playmark.grader.sandbox.worker.Games.guarded;
import static playmark.grader.sandbox.worker.Games.scripts;
import static playmark.grader.sandbox.worker.Games.unguarded;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.faults.FaultPlan;
import playmark.grader.sandbox.studenttests.StudentTestResults;

@Tag("slow")
class WorkerSetTest {
    private static final TimeLimits BRIEF = new TimeLimits(10_000, 700, 200, Set.of());
    private static final ReplaceableWorker WORKER = new ReplaceableWorker(WorkerRole.REPLAY);

    @AfterAll
    static void close() {
        WORKER.close();
    }

    /** Gives each scenario's fault, or an empty text. */
    private static List<String> faults(RunnableSolution program, int scenarios) {
        List<ReplayTrace> traces = new ReplayBatch(WORKER, BRIEF, program, LIMITS, scripts(scenarios)).run();
        assertThat(traces).hasSize(scenarios);
        return traces.stream()
                .map(trace -> trace.fault() == null ? "" : trace.fault().describe())
                .toList();
    }

    private static void assertOnlyTheFirstFails(RunnableSolution program, String words) {
        List<String> faults = faults(program, 3);
        assertThat(faults.get(0)).contains("Tick 1: ", words, "W.java:2 in tick");
        assertThat(faults.subList(1, 3)).containsOnly("");
    }

    @Test
    void aLoopInsideTheJdkCostsOnlyItsScenarioAndNamesTheLine() {
        assertOnlyTheFirstFails(guarded("if (getLevel() == 0) " + ENDLESS_STREAM), "did not finish");
    }

    @Test
    void aBlockedThreadCostsOnlyItsScenarioAndNamesTheLine() {
        assertOnlyTheFirstFails(unguarded("if (getLevel() == 0) synchronized (this) { wait(); }"), "waited");
    }

    @Test
    void aWorkerWhoseHeapWasFilledIsReplaced() {
        WorkerProcess before = WORKER.start();
        assertOnlyTheFirstFails(
                guarded(
                        "var all = new java.util.ArrayList<String>(); while (getLevel() == 0) all.add(\"x\".repeat(99999));"),
                "ran out of memory");
        assertThat(before.isAlive()).isFalse();
    }

    @Test
    void aLoopThatKeepsAQuarterOfTheHeapIsStoppedAtItsLineButGarbageAndOneLargeTableAreNot() {
        RunnableSolution program = guarded("""
         int n = getLevel(); var kept = new java.util.ArrayList<Object>(); \
         for (int i = 0; i < 600_000; i++) { var made = new long[i == 50_000 && n == 2 ? 6_000_000 : 10]; if (n == 0 || made.length > 10) kept.add(made); }""");
        assertThat(new ReplayBatch(WORKER, BRIEF, program, WorkLimits.DEFAULT, scripts(3)).run())
                .extracting(trace -> trace.fault() == null
                        ? ""
                        : trace.fault().kind() + " "
                                + trace.fault()
                                        .stack()
                                        .innermost()
                                        .orElseThrow()
                                        .place())
                .containsExactly("OUT_OF_MEMORY W.java:2", "", "");
    }

    @Test
    void replayingWithProbesGivesTheTracesAndTheProfileOfTwoReplays() {
        RunnableSolution program = guarded(
                "increaseScore(getLevel());\nif (getLevel() == 1)\nthrow new Exception();\nif (getLevel() == 2)\nincLives();");
        List<ReplayScript> scripts = scripts(4);
        try (var workers = new WorkerSet()) {
            WorkerSet.Replays both = workers.replayAndProfile(program, LIMITS, scripts, List.of(1, 3));
            assertThat(both.traces()).isEqualTo(workers.replay(program, LIMITS, scripts));
            assertThat(both.profile())
                    .contains(workers.profile(program, LIMITS, List.of(scripts.get(1), scripts.get(3))));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"while (true) {}", "tick();", ENDLESS_STREAM})
    void aReplayThatRunsShortUnderTheProbesIsPlayedAgainWithoutAndGivesNoProfile(String runaway) {
        try (var workers = new WorkerSet(BRIEF, BRIEF)) {
            WorkerSet.Replays both = workers.replayAndProfile(
                    guarded("if (getLevel() == 1) " + runaway), LIMITS, scripts(3), List.of(0, 1, 2));
            assertThat(both.traces()).extracting(trace -> trace.fault() == null).containsExactly(true, false, true);
            assertThat(both.profile()).isEmpty();
        }
    }

    @Test
    void aWorkerIsKeptUntilAStackOverflows() {
        WorkerProcess before = WORKER.start();
        assertThat(faults(guarded("System.out.println(\"{}\");"), 2)).containsOnly("");
        assertThat(before.isAlive()).isTrue();
        assertThat(faults(guarded("tick();"), 1).get(0)).contains("StackOverflowError");
        assertThat(before.isAlive()).isFalse();
    }

    @Test
    void anExitThatTheGuardMissedCostsOnlyItsScenario() {
        assertThat(faults(unguarded("if (getLevel() == 0) System.exit(0);"), 2))
                .containsExactly("Your code ended the program.", "");
    }

    @Test
    void aGameThatAlwaysHangsInsideTheJdkIsNotTriedInEveryScenario() {
        List<String> faults = faults(guarded(ENDLESS_STREAM), 100);
        assertThat(faults).allMatch(fault -> fault.contains("W.java:2 in tick"));
        assertThat(faults).filteredOn(fault -> !fault.contains("Cut short")).hasSize(RunawayCodeDetector.ENOUGH_HANGS);
    }

    @Test
    void aLoopThatTheMeterStopsIsPlayedInEveryScenario() {
        assertThat(faults(guarded("while (true) {}"), 100))
                .allMatch(fault -> fault.contains("W.java:2 in tick") && !fault.contains("Cut short"));
    }

    @Test
    void aGameThatNearlyAlwaysLoopsKeepsTheScenariosInWhichItDoesNot() {
        // Scenario 21 is tried last, and scenario 8, which needs most of a tick's work, before it.
        List<String> faults =
                faults(guarded("int n = getLevel(); for (int i = 0; n == 8 ? i < 150_000 : n != 21; i++) {}"), 30);
        assertThat(IntStream.range(0, 30).filter(index -> faults.get(index).isEmpty()))
                .containsExactly(8, 21);
    }

    @Test
    void aScenarioThatEndsBeforeTheFatalTickStillPasses() {
        List<ReplayScript> scripts = new ArrayList<>(scripts(30));
        // Scenario 21 is tried last.
        scripts.set(21, scripts.get(21).upTo(0));

        List<ReplayTrace> traces =
                new ReplayBatch(WORKER, BRIEF, unguarded("synchronized (this) { wait(); }"), LIMITS, scripts).run();

        assertThat(IntStream.range(0, 30).filter(index -> traces.get(index).fault() == null))
                .containsExactly(21);
        assertThat(traces)
                .anyMatch(trace -> trace.fault() != null && trace.fault().cutShort());
    }

    @Test
    void aStudentsTestThatHangsInsideTheJdkFailsAlone() {
        CompiledClasses main = Games.compile("");
        CompiledClasses tests =
                Games.classes(Games.COMPILER.compileTests(Map.of("T.java", """
                import org.junit.jupiter.api.*; class T {
                    @Test void a() { Assertions.assertEquals(1, 1); }
                    @Test void b() { %s }
                    @Test void c() { Assertions.assertEquals(1, 1); }
                }
                """.formatted(ENDLESS_STREAM)), main));
        try (var workers = new WorkerSet(BRIEF, new TimeLimits(30_000, 3_000, 2_000, Set.of()))) {
            StudentTestResults run = workers.test(main, tests, FaultPlan.NONE, LIMITS);
            assertThat(run.count(StudentTestResults.Outcome.COUNTED))
                    .as(run.toString())
                    .isEqualTo(2);
            assertThat(run.tests())
                    .filteredOn(test -> test.outcome() == StudentTestResults.Outcome.FAILED)
                    .singleElement()
                    .satisfies(test -> assertThat(test.message()).contains("did not finish", "(T.java:3)"));
        }
    }
}
