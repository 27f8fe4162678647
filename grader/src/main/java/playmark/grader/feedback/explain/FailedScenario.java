package playmark.grader.feedback.explain;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import playmark.engine.Frame;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.trace.FrameAligner;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.grading.judge.FailureSubject.Single;
import playmark.grader.grading.judge.ScenarioFailure;
import playmark.grader.grading.judge.ScenarioJudge;

/**
 * A failed scenario, with all that is known of it before it is replayed with a log.
 *
 * @param expected the reference's frames on this trace's ticks, or none if they are not known
 */
record FailedScenario(
        ScenarioSuite.Entry entry,

        ReplayTrace trace,
        ScenarioFailure failure,
        List<Frame> expected,
        FirstDifference sign) {
    /** Nothing if the trace passes. */
    static Optional<FailedScenario> judge(
            ScenarioSuite.Entry entry,
            ReplayTrace trace,
            Function<ScenarioSuite.Entry, Optional<ReplayTrace>> reference) {
        return ScenarioJudge.judge(entry.scenario(), trace).map(failure -> {
            List<Frame> expected = expectedOf(entry, trace, reference);
            return new FailedScenario(
                    entry,
                    trace,
                    failure,
                    expected,
                    FirstDifference.of(entry.scenario().game(), expected, trace.frames(), failure));
        });
    }

    /** The reference's frames on a trace's ticks. */
    static List<Frame> expectedOf(
            ScenarioSuite.Entry entry,
            ReplayTrace trace,
            Function<ScenarioSuite.Entry, Optional<ReplayTrace>> reference) {
        return reference
                .apply(entry)
                .map(played -> FrameAligner.align(entry.scenario().script(), played.frames(), trace.frames()))
                .orElse(List.of());
    }

    String rule() {
        return entry.rule().id();
    }

    String id() {
        return entry.id();
    }

    /** The scenario's script as this submission played it, so with no waits. */
    ReplayScript script() {
        return entry.scenario().asPlayedIn(trace).script();
    }

    /** The rule of an event that was waited for and never came, so that the scenario did not get as far as its own. */
    Optional<String> awaitedRule() {
        return entry.scenario().expectations().stream()
                .filter(expectation -> expectation.line() == failure.line())
                .flatMap(expectation -> expectation.awaitedRule().stream())
                .findFirst();
    }

    /** What stopped the replay, if that is why the scenario failed. */
    Optional<ReplayFault> fault() {
        return failure.subject() == Single.FAULT ? Optional.ofNullable(trace.fault()) : Optional.empty();
    }

    /** What was refused and where, even if an expectation had failed before that. */
    Optional<String> refusal() {
        return Optional.ofNullable(trace.fault())
                .filter(fault -> fault.kind() == ReplayFault.Kind.REFUSED)
                .map(fault -> "Your code uses " + fault.detail() + ", which is not allowed"
                        + fault.stack()
                                .innermost()
                                .map(line -> ", at " + line.describe())
                                .orElse(""));
    }

    /** The rule that it shows to be broken: its own, unless it did not get that far. */
    String brokenRule() {
        return awaitedRule().orElse(rule());
    }

    /** How long the game had been wrong when the scenario noticed. */
    int ticksUnnoticed() {
        return failure.tick() - sign.tick();
    }
}
