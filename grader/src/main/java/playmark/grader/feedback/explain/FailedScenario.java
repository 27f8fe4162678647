package playmark.grader.feedback.explain;

import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.feedback.MistakeHint;
import playmark.grader.grading.judge.FailureSubject.Single;
import playmark.grader.grading.judge.ScenarioFailure;

/** A failed scenario, with all that is known of it before it is replayed with a log. */
record FailedScenario(
        ScenarioSuite.Entry entry,
        ScoredCheck check,
        ReplayTrace trace,
        ScenarioFailure failure,
        @Nullable MistakeHint mistake) {
    String id() {
        return entry.id();
    }

    /** The scenario's script as this submission played it, so with no waits. */
    ReplayScript script() {
        return entry.scenario().asPlayedIn(trace).script();
    }

    /** The rules that its scenario needs. That of an event which did come explains nothing, and is left out. */
    Stream<String> prerequisites() {
        Scenario scenario = entry.scenario();
        Stream<String> ranOut = scenario.expectations().stream()
                .filter(expectation -> expectation.line() == failure.line())
                .flatMap(expectation -> expectation.awaitedRule().stream());
        return Stream.concat(ranOut, scenario.needs().keySet().stream());
    }

    /** What stopped the replay, if that is why the scenario failed. */
    Optional<ReplayFault> fault() {
        return failure.subject() == Single.FAULT ? Optional.ofNullable(trace.fault()) : Optional.empty();
    }

    /** Whether both are down to one crash, or to one known mistake. */
    boolean hasSameCauseAs(FailedScenario other) {
        return fault().flatMap(mine -> other.fault().map(mine::isSameCrashAs)).orElse(false)
                || (mistake != null && mistake.equals(other.mistake));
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

    FailedScenario named(@Nullable MistakeHint known) {
        return new FailedScenario(entry, check, trace, failure, known);
    }
}
