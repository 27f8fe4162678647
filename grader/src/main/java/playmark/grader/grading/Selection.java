package playmark.grader.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import playmark.grader.assignment.Suite;
import playmark.grader.input.InputException;
import playmark.grader.result.Check;
import playmark.text.Spelling;

/** The checks that a run is asked for. */
public final class Selection {
    /** Every check. */
    public static final Selection ALL = new Selection(name -> true);

    private final Predicate<String> wanted;

    private Selection(Predicate<String> wanted) {
        this.wanted = wanted;
    }

    /** The checks whose id, folder or rule matches a pattern in which {@code *} is any text and {@code ?} a letter. */
    public static Selection matching(String glob, Suite suite) {
        String regex = glob.replaceFirst("(/|\\.ya?ml)$", "")
                .chars()
                .mapToObj(c -> c == '*' ? ".*" : c == '?' ? "." : Pattern.quote(Character.toString(c)))
                .collect(Collectors.joining());
        Selection selection = new Selection(Pattern.compile(regex + "(/.*)?").asMatchPredicate());
        List<Check> checks = ALL.checksOf(suite);
        if (checks.stream().noneMatch(selection::includes)) {
            List<String> names = new ArrayList<>(checks.stream().map(Check::id).toList());
            names.addAll(suite.assignment().rules().keySet());
            throw new InputException("--only matches nothing: " + Spelling.unknown("check", glob, names));
        }
        return selection;
    }

    /** The selected checks, not yet run. They fix the maximum score. */
    public List<Check> checksOf(Suite suite) {
        return Scoring.skipped(suite, "Not run.").stream()
                .filter(this::includes)
                .toList();
    }

    boolean includes(Check check) {
        return wanted.test(check.id()) || wanted.test(check.rule());
    }
}
