package playmark.grader.feedback.knownmistakes;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.feedback.OldWorkEvidence;

/**
 * Decides whether a submission fails just as a solution of earlier rules does.
 *
 * @param student how the submission fails
 * @param starter how the scenarios fail when nothing is written
 */
record OldWorkMatcher(ScenarioSuite suite, FailureSignature student, FailureSignature starter) {
    /** A slip can happen to give an old number, and a twist can be left undone, but hardly so many. */
    private static final int RULES_THAT_TELL = 3;

    /** A rule counts if the submission has the earlier solution's symptoms in most scenarios in which that fails it. What the starter does too says nothing. */
    Optional<OldWorkEvidence> match(String title, FailureSignature earlier) {
        Map<String, List<String>> differing = suite.entries().stream()
                .filter(entry -> earlier.fails(entry.id())
                        && !earlier.failsLike(starter, entry.id())
                        && !suite.assignment()
                                .audit()
                                .orderRules()
                                .contains(entry.rule().id()))
                .collect(Collectors.groupingBy(
                        entry -> entry.rule().id(),
                        LinkedHashMap::new,
                        Collectors.mapping(ScenarioSuite.Entry::id, Collectors.toList())));
        Map<String, String> followed = new LinkedHashMap<>();
        differing.forEach((rule, ids) -> {
            List<String> alike =
                    ids.stream().filter(id -> student.failsLike(earlier, id)).toList();
            if (2 * alike.size() > ids.size()) {
                followed.put(rule, alike.get(0));
            }
        });
        return followed.size() >= Math.max(1, Math.min(RULES_THAT_TELL, differing.size()))
                        && 2 * followed.size() >= differing.size()
                ? Optional.of(new OldWorkEvidence(title, followed, differing.size()))
                : Optional.empty();
    }
}
