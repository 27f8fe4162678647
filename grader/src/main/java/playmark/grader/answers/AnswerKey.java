package playmark.grader.answers;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import playmark.grader.worker.Workers;

/** Answers that are worked out already: a kit's, or one piece of the cache. */
record AnswerKey(Map<String, Played> reference, Signature starter, List<Suspect> suspects) implements Source {
    static final AnswerKey EMPTY = new AnswerKey(Map.of(), Signature.NONE, List.of());

    @Override
    public Map<String, Played> reference(Workers workers) {
        return reference;
    }

    @Override
    public Signature starter(Workers workers) {
        return starter;
    }

    @Override
    public List<Suspect> suspects(Predicate<String> rules, Workers workers) {
        return suspects;
    }

    /** Forgets the other scenarios, and the mistakes that only they catch, whose hints would describe them. */
    AnswerKey only(Predicate<String> scenarios) {
        Map<String, Played> kept = new TreeMap<>(reference);
        kept.keySet().removeIf(scenarios.negate());
        return new AnswerKey(
                kept,
                starter.only(scenarios),
                suspects.stream()
                        .map(each -> new Suspect(
                                each.mistake(), each.rule(), each.signature().only(scenarios)))
                        .filter(each -> !each.signature().failures().isEmpty())
                        .toList());
    }
}
