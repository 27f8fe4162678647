package playmark.grader.feedback.knownmistakes;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import playmark.grader.sandbox.worker.WorkerSet;

/** Where answers come from. Each method may cost a build, the first time that it is called. */
sealed interface AnswerSource permits RecordedAnswerKey, AnswerDeriver {
    /** What the reference does, by scenario id. A scenario that is not here is one that nothing is known about. */
    Map<String, PackedReferenceTrace> reference(WorkerSet workers);

    /** How the starter fails, which is what a feature that is not written yet looks like. */
    FailureSignature starter(WorkerSet workers);

    /** The known mistakes of some rules, and any others that cost nothing to give. */
    List<MistakeWithSignature> candidates(Predicate<String> rules, WorkerSet workers);

    /** How the solutions of earlier rules fail, by the titles of those rules. Only staff's copies know any. */
    default Map<String, FailureSignature> earlier(WorkerSet workers) {
        return Map.of();
    }
}
