package playmark.grader.feedback.explain;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.feedback.MistakeHint;
import playmark.grader.grading.judge.ScenarioFailure;

/** A failed scenario, with all that is known of it before any probe. */
record FailedScenario(
        ScenarioSuite.Entry entry,
        ScoredCheck check,
        ReplayTrace trace,
        ScenarioFailure failure,
        @Nullable MistakeHint mistake) {
    private static final Pattern REFUSED = Pattern.compile("Your code uses .+?, which is not allowed(?=\\.)");

    String id() {
        return entry.id();
    }

    /** What stopped the replay, if that is why the scenario failed. */
    Optional<ReplayFault> fault() {
        return failure.subject().equals("fault") ? Optional.ofNullable(trace.fault()) : Optional.empty();
    }

    /** The same for every scenario that one line stops in one way, whatever the exception's message. */
    Optional<String> crash() {
        return fault().map(fault ->
                fault.reason().replaceFirst("(?s)^Cut short.*?\\. ", "").split("[:.]", 2)[0]
                        + fault.stack().stream().findFirst().orElse(""));
    }

    /** What was refused and where, even if an expectation had failed before that. */
    Optional<String> refusal() {
        ReplayFault fault = trace.fault();
        if (fault == null) {
            return Optional.empty();
        }
        String place = fault.stack().isEmpty() ? "" : ", at " + fault.stack().get(0);
        return REFUSED.matcher(fault.reason())
                .results()
                .findFirst()
                .map(MatchResult::group)
                .map(what -> what + place);
    }

    FailedScenario named(@Nullable MistakeHint known) {
        return new FailedScenario(entry, check, trace, failure, known);
    }
}
