package playmark.grader.grading.judge;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import playmark.grader.base.condition.BaselineTick;
import playmark.grader.base.condition.IntegerRange;
import playmark.grader.base.text.Phrases;

/** Numbers, lists and names as a sentence needs them. */
public final class ValueWording {
    /** The most items that are worth reading when they are not the difference itself. */
    static final int SHORT_LIST = 6;

    private static final int MOST_LISTED = 12;

    private ValueWording() {}

    static String since(BaselineTick mark) {
        return " since " + mark.words() + (mark.tick() < 0 ? "" : " (tick " + mark.tick() + ")");
    }

    static String range(IntegerRange range) {
        if (range.min() == range.max()) {
            return Long.toString(range.min());
        }
        if (range.min() == Long.MIN_VALUE) {
            return "at most " + range.max();
        }
        return range.max() == Long.MAX_VALUE ? "at least " + range.min() : range.min() + " to " + range.max();
    }

    /** Follows "has" or "should have". */
    static String change(IntegerRange range) {
        if (range.min() == 0 && range.max() == 0) {
            return "stayed the same";
        }
        if (range.max() < 0) {
            long most = range.min() == Long.MIN_VALUE ? Long.MAX_VALUE : -range.min();
            return "fallen by " + range(new IntegerRange(-range.max(), most));
        }
        return (range.min() > 0 ? "risen by " : "changed by ") + range(range);
    }

    static String count(IntegerRange range, String noun) {
        return range(range) + " " + Phrases.plural(range.max() == Long.MAX_VALUE ? range.min() : range.max(), noun);
    }

    public static String times(long number) {
        return number == 1 ? "once" : number == 2 ? "twice" : number + " times";
    }

    static String times(IntegerRange range) {
        return range.min() == range.max() ? times(range.min()) : count(range, "time");
    }

    /** Says "a, b (twice) and c". */
    static String list(List<?> items) {
        return Phrases.list(counted(items), MOST_LISTED);
    }

    /** Each item once, as "a" or "b (twice)". */
    public static List<String> counted(List<?> items) {
        Map<Object, Integer> counts = new LinkedHashMap<>();
        items.forEach(item -> counts.merge(item, 1, Integer::sum));
        return counts.entrySet().stream()
                .map(item -> item.getKey() + (item.getValue() == 1 ? "" : " (" + times(item.getValue()) + ")"))
                .toList();
    }
}
