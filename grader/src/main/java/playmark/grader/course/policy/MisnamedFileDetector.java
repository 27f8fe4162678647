package playmark.grader.course.policy;

import java.util.Locale;
import playmark.text.Spelling;

/** Tells a policy's file under a slightly wrong name from something else that is kept beside it. */
final class MisnamedFileDetector {
    private static final int MOST_SLIPS = 2;
    private static final String NEVER_A_POLICY_FILE = ".*\\.(md|pdf|docx?|html?|java|zip|jar|tar|t?gz|bak|old|orig)";

    private MisnamedFileDetector() {}

    /** True of a slip or two in the name, of another ending, and of what a second download adds. */
    static boolean of(String wanted, String found) {
        String name = found.toLowerCase(Locale.ROOT);
        return !name.matches(NEVER_A_POLICY_FILE)
                && (Spelling.distance(name, wanted) <= MOST_SLIPS
                        || Spelling.distance(stem(name), stem(wanted)) <= MOST_SLIPS);
    }

    private static String stem(String name) {
        return name.replaceFirst("\\..*", "").replaceFirst("( ?\\([0-9]+\\)|[ -]+copy)$", "");
    }
}
