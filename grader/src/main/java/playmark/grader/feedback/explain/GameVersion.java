package playmark.grader.feedback.explain;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.grading.SubmissionObservations;
import playmark.grader.grading.SuiteReplays;
import playmark.grader.sandbox.compile.CompileError;
import playmark.grader.sandbox.compile.SmallEdit;
import playmark.grader.sandbox.worker.BuildOutcome;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.grader.sandbox.worker.WorkerSet;

/** A submission's game, with the edits that have been kept so far, and how it plays the scenarios in scope. */
record GameVersion(
        Map<String, String> sources,
        RunnableSolution program,
        Map<String, ReplayTrace> traces,
        List<FailedScenario> failures) {

    /** As it was handed in, without the files that the game does not use. */
    static GameVersion of(SubmissionObservations observed, List<FailedScenario> failures) {
        CompiledClasses classes = observed.build().main();
        Set<String> used =
                classes.byName().keySet().stream().map(classes::sourceFileOf).collect(Collectors.toSet());
        Map<String, String> sources = new TreeMap<>(observed.sources());
        sources.keySet().removeIf(path -> !used.contains(CompileError.fileName(path)));
        return new GameVersion(sources, observed.build().program(), observed.traces(), failures);
    }

    /** Compiles the edit as the student would write it, and plays the whole suite. Nothing if it does not compile. */
    Optional<GameVersion> after(
            SmallEdit edit,
            ScenarioSuite suite,
            WorkerSet workers,
            Function<ScenarioSuite.Entry, Optional<ReplayTrace>> reference) {
        Map<String, String> edited = edit.applyTo(sources);
        if (!(workers.build(edited, Map.of()) instanceof BuildOutcome.Built built)) {
            return Optional.empty();
        }
        Map<String, ReplayTrace> replayed = SuiteReplays.byId(workers, built.program(), suite);
        List<FailedScenario> left = suite.entries().stream()
                .flatMap(entry ->
                        FailedScenario.judge(entry, Objects.requireNonNull(replayed.get(entry.id())), reference)
                                .stream())
                .toList();
        return Optional.of(new GameVersion(edited, built.program(), replayed, left));
    }

    Optional<FailedScenario> failureOf(String id) {
        return failures.stream().filter(failed -> failed.id().equals(id)).findFirst();
    }

    /** Those of this version's failures that another version passes. */
    List<FailedScenario> failuresNotIn(GameVersion other) {
        return failures.stream()
                .filter(failed -> other.failureOf(failed.id()).isEmpty())
                .toList();
    }

    /** Each proof plays the whole scope, which would take long if another bug hung or filled the heap in it. */
    boolean isCheapToPlay() {
        return failures.stream()
                .map(failed -> failed.trace().fault())
                .filter(Objects::nonNull)
                .allMatch(fault -> fault.isCheapToRepeat() || fault.kind() == ReplayFault.Kind.WRONG_STATUS);
    }

    /**
     * Whether this version has got past a scenario only by going wrong in a way that it does not look for. It then parts from
     * the reference sooner or otherwise than before, and in no fewer scenarios than it keeps to the reference for longer.
     */
    boolean straysMoreThan(
            GameVersion before, ScenarioSuite suite, Function<ScenarioSuite.Entry, Optional<ReplayTrace>> reference) {
        int worse = 0;
        int better = 0;
        for (ScenarioSuite.Entry entry : suite.entries()) {
            if (!Objects.equals(traces.get(entry.id()), before.traces.get(entry.id()))) {
                FirstDifference old = before.firstDifference(entry, reference);
                FirstDifference now = firstDifference(entry, reference);
                if (now.tick() > old.tick()) {
                    better++;
                } else if (now.tick() < old.tick() || !old.differences().containsAll(now.differences())) {
                    worse++;
                }
            }
        }
        return worse > 0 && worse >= better;
    }

    private FirstDifference firstDifference(
            ScenarioSuite.Entry entry, Function<ScenarioSuite.Entry, Optional<ReplayTrace>> reference) {
        ReplayTrace trace = Objects.requireNonNull(traces.get(entry.id()));
        return FirstDifference.anywhere(
                entry.scenario().game(), FailedScenario.expectedOf(entry, trace, reference), trace.frames());
    }
}
