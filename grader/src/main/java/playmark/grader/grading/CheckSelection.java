package playmark.grader.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.read.InputException;
import playmark.grader.base.result.ScoredCheck;
import playmark.text.Spelling;

/** The checks that a run is asked for. */
public final class CheckSelection {
    /** Every check. */
    public static final CheckSelection ALL = new CheckSelection(name -> true);

    private final Predicate<String> wanted;

    private CheckSelection(Predicate<String> wanted) {
        this.wanted = wanted;
    }

    /** The checks whose id, folder or rule matches a pattern in which {@code *} is any text and {@code ?} a letter. */
    public static CheckSelection matching(String glob, ScenarioSuite suite) {
        String regex = glob.replaceFirst("(/|\\.ya?ml)$", "")
                .chars()
                .mapToObj(c -> c == '*' ? ".*" : c == '?' ? "." : Pattern.quote(Character.toString(c)))
                .collect(Collectors.joining());
        CheckSelection selection =
                new CheckSelection(Pattern.compile(regex + "(/.*)?").asMatchPredicate());
        List<ScoredCheck> checks = ALL.checksOf(suite);
        if (checks.stream().noneMatch(selection::includes)) {
            throw new InputException(
                    "--only matches nothing: " + selection.whyNothing(glob, checks, suite.assignment()));
        }
        return selection;
    }

    private String whyNothing(String glob, List<ScoredCheck> checks, Assignment assignment) {
        if (assignment.milestones().stream()
                .anyMatch(milestone -> milestone.id().equals(glob))) {
            return "'" + glob + "' is a milestone; use --milestone " + glob;
        }
        String milestone = assignment.milestoneId();
        if (milestone != null && glob.matches("(tests|design)([/.*].*)?")) {
            return "a milestone is graded on behaviour alone, so " + milestone + " leaves tests and design out";
        }
        List<String> names =
                new ArrayList<>(checks.stream().map(ScoredCheck::id).toList());
        names.addAll(assignment.rules().keySet());
        if (milestone != null && assignment.rules().keySet().stream().anyMatch(wanted)) {
            return "the milestone " + milestone + " has no scenario of '" + glob + "'";
        }
        return Spelling.unknown("check", glob, names)
                + (milestone == null ? "" : " (the milestone " + milestone + " leaves later ones out)");
    }

    /** The selected checks, not yet run. They fix the maximum score. */
    public List<ScoredCheck> checksOf(ScenarioSuite suite) {
        return CheckScorer.skipped(suite, "Not run.").stream()
                .filter(this::includes)
                .toList();
    }

    boolean includes(ScoredCheck check) {
        return wanted.test(check.id()) || wanted.test(check.rule());
    }
}
