package playmark.grader.feedback.knownmistakes;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import playmark.grader.sandbox.worker.WorkerSet;

/** Answers that are worked out already: a kit's, or one piece of the cache. */
record RecordedAnswerKey(
        Map<String, PackedReferenceTrace> reference, FailureSignature starter, List<MistakeWithSignature> candidates)
        implements AnswerSource {
    static final RecordedAnswerKey EMPTY = new RecordedAnswerKey(Map.of(), FailureSignature.NONE, List.of());

    @Override
    public Map<String, PackedReferenceTrace> reference(WorkerSet workers) {
        return reference;
    }

    @Override
    public FailureSignature starter(WorkerSet workers) {
        return starter;
    }

    @Override
    public List<MistakeWithSignature> candidates(Predicate<String> rules, WorkerSet workers) {
        return candidates;
    }

    /** Forgets the other scenarios, and the mistakes that only they catch, whose hints would describe them. */
    RecordedAnswerKey only(Predicate<String> scenarios) {
        Map<String, PackedReferenceTrace> kept = new TreeMap<>(reference);
        kept.keySet().removeIf(scenarios.negate());
        return new RecordedAnswerKey(
                kept,
                starter.only(scenarios),
                candidates.stream()
                        .map(each -> new MistakeWithSignature(
                                each.mistake(), each.rule(), each.signature().only(scenarios)))
                        .filter(each -> !each.signature().failures().isEmpty())
                        .toList());
    }
}
