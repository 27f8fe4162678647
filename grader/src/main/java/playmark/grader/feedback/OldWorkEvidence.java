package playmark.grader.feedback;

import java.util.Map;
import java.util.stream.Collectors;
import playmark.grader.base.text.Phrases;

/**
 * That a submission plays by other rules than this term's. It is for staff, and changes no grade.
 *
 * @param rulesTitle names those rules
 * @param scenarios by each rule in which it follows them, a scenario that shows it
 * @param differing in how many rules they differ from this term's
 */
public record OldWorkEvidence(String rulesTitle, Map<String, String> scenarios, int differing) {
    public String describe() {
        return "it follows " + rulesTitle + " in " + scenarios.size() + " of the " + Phrases.count(differing, "rule")
                + " in which they differ: "
                + scenarios.entrySet().stream()
                        .map(rule -> rule.getKey() + " (" + rule.getValue() + ")")
                        .collect(Collectors.joining(", "));
    }
}
