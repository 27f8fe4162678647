package playmark.grader.feedback.knownmistakes;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import playmark.grader.assignment.HandoutRule;
import playmark.grader.feedback.MistakeHint;

/**
 * Decides which known mistakes a submission has made.
 *
 * @param rules the rule of each scenario that is evidence, by the scenario's id
 * @param student how the submission fails those scenarios
 * @param starter how they fail when nothing is written
 */
record MistakeMatcher(Map<String, HandoutRule> rules, FailureSignature student, FailureSignature starter) {
    /** A candidate, and the scenarios that the submission fails with all of its symptoms. */
    private record Match(MistakeWithSignature candidate, Set<String> reproduced) {}

    /** By failed scenario, the one mistake that explains it. */
    Map<String, MistakeHint> among(List<MistakeWithSignature> candidates) {
        List<Match> possible = candidates.stream()
                .filter(candidate -> !refuted(candidate))
                .map(candidate -> new Match(candidate, reproduced(candidate)))
                .toList();
        Map<String, MistakeHint> named = new TreeMap<>();
        for (Match match : credible(possible)) {
            Set<String> its = new HashSet<>(match.reproduced());
            possible.stream()
                    .filter(other -> !other.candidate().equals(match.candidate()) && !outdoes(match, other))
                    .forEach(rival -> its.removeAll(rival.reproduced()));
            if (shown(match.candidate(), its)) {
                its.forEach(id -> named.put(id, match.candidate().mistake()));
            }
        }
        return named;
    }

    /** A match that is in doubt explains nothing, which may put others in doubt in turn. */
    private List<Match> credible(List<Match> matches) {
        Set<String> unexplained = new HashSet<>(student.failures().keySet());
        matches.forEach(match -> unexplained.removeAll(match.reproduced()));
        List<Match> kept = matches.stream()
                .filter(match -> !hasUnknownCause(match.candidate(), unexplained))
                .toList();
        return kept.size() == matches.size() ? kept : credible(kept);
    }

    private static boolean outdoes(Match match, Match other) {
        return match.reproduced().containsAll(other.reproduced())
                && match.reproduced().size() > other.reproduced().size();
    }

    private Set<String> reproduced(MistakeWithSignature candidate) {
        Set<String> reproduced = student.failures().keySet().stream()
                .filter(id -> student.includes(candidate.signature(), id))
                .collect(Collectors.toCollection(HashSet::new));
        // In other code, the same fault can strike sooner, and so in more scenarios.
        student.failures().keySet().stream()
                .filter(student::onlyStops)
                .collect(Collectors.groupingBy(id -> student.symptoms(id).get(0).seen()))
                .values()
                .stream()
                .filter(alike -> 2 * alike.stream().filter(reproduced::contains).count() > alike.size())
                .forEach(reproduced::addAll);
        return reproduced;
    }

    private boolean ofItsRule(MistakeWithSignature candidate, String id) {
        HandoutRule rule = rules.get(id);
        return rule != null && rule.id().equals(candidate.rule());
    }

    /**
     * Whoever makes a mistake fails where it does. Outside its own rule, some of that is chance: it depends on choices
     * that the handout leaves open.
     */
    private boolean refuted(MistakeWithSignature candidate) {
        List<String> caught = candidate.signature().failures().keySet().stream()
                .filter(rules::containsKey)
                .toList();
        List<String> passed = caught.stream().filter(id -> !student.fails(id)).toList();
        return passed.stream().anyMatch(id -> ofItsRule(candidate, id)) || 3 * passed.size() > caught.size();
    }

    /** Whether a scenario of its own rule fails exactly as it does, and not just because that rule is yet to be written. */
    private boolean shown(MistakeWithSignature candidate, Set<String> its) {
        boolean begun =
                starter.failures().keySet().stream().anyMatch(id -> ofItsRule(candidate, id) && !student.fails(id));
        return its.stream()
                .filter(id -> ofItsRule(candidate, id) && student.failsLike(candidate.signature(), id))
                .anyMatch(id -> begun || !student.failsLike(starter, id));
    }

    /** Whether failures that nothing explains, in its own rule or in most of one that it needs, may be behind it. */
    private boolean hasUnknownCause(MistakeWithSignature candidate, Set<String> unexplained) {
        return unexplained.stream().anyMatch(id -> ofItsRule(candidate, id))
                || rules.values().stream()
                        .filter(rule -> rule.id().equals(candidate.rule()))
                        .limit(1)
                        .flatMap(rule -> rule.needs().stream())
                        .anyMatch(needed -> mostlyAmong(unexplained, needed));
    }

    private boolean mostlyAmong(Set<String> scenarios, String rule) {
        List<String> its = rules.entrySet().stream()
                .filter(entry -> entry.getValue().id().equals(rule))
                .map(Map.Entry::getKey)
                .toList();
        return 2 * its.stream().filter(scenarios::contains).count() > its.size();
    }
}
