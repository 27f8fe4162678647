package playmark.grader.explain;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Suite;
import playmark.grader.feedback.KnownMistake;
import playmark.grader.judge.Failure;
import playmark.grader.result.Check;
import playmark.grader.trace.Fault;
import playmark.grader.trace.Trace;

/** A failed scenario, with all that is known of it before any probe. */
record Failed(
        Suite.Entry entry,
        Check check,
        Trace trace,
        Failure failure,
        @Nullable KnownMistake mistake) {
    String id() {
        return entry.id();
    }

    /** What stopped the replay, if that is why the scenario failed. */
    Optional<Fault> fault() {
        return failure.subject().equals("fault") ? Optional.ofNullable(trace.fault()) : Optional.empty();
    }

    /** The same for every scenario that one line stops in one way, whatever the exception's message. */
    Optional<String> crash() {
        return fault().map(fault ->
                fault.reason().replaceFirst("(?s)^Cut short.*?\\. ", "").split("[:.]", 2)[0]
                        + fault.stack().stream().findFirst().orElse(""));
    }

    Failed named(@Nullable KnownMistake known) {
        return new Failed(entry, check, trace, failure, known);
    }
}
