package playmark.grader.sandbox.faults;

import java.util.HashMap;
import java.util.Map;
import playmark.grader.base.text.Phrases;

/** Names places in a solution without line numbers, so that reformatting it changes no name. */
public final class StableCodeLocations {
    private final Map<String, Integer> seen = new HashMap<>();

    /** Such as {@code Door.open, negated conditional}. The second of that name ends in {@code (2)}. */
    public String next(String owner, String method, String what) {
        String key = Phrases.simpleName(owner) + "." + method + ", " + what;
        int number = seen.merge(key, 1, Integer::sum);
        return number == 1 ? key : key + " (" + number + ")";
    }
}
