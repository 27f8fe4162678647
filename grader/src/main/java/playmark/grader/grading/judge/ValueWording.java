package playmark.grader.grading.judge;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import playmark.grader.assignment.scenario.BaselineTick;
import playmark.grader.assignment.scenario.IntegerRange;

/** Numbers, lists and names as a sentence needs them. */
final class ValueWording {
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

    static String count(int number, String noun) {
        return count(new IntegerRange(number, number), noun);
    }

    static String count(IntegerRange range, String noun) {
        String number = range(range);
        return number + " " + noun + (number.equals("1") || number.endsWith(" 1") ? "" : "s");
    }

    static String times(int number) {
        return times(new IntegerRange(number, number));
    }

    static String times(IntegerRange range) {
        String times = count(range, "time");
        return switch (times) {
            case "1 time" -> "once";
            case "2 times" -> "twice";
            default -> times;
        };
    }

    /** Says "a, b (twice) and c". There is at least one item. */
    static String list(List<?> items) {
        Map<Object, Integer> counts = new LinkedHashMap<>();
        items.forEach(item -> counts.merge(item, 1, Integer::sum));
        List<String> names = new ArrayList<>();
        counts.entrySet().stream()
                .limit(MOST_LISTED)
                .forEach(item ->
                        names.add(item.getKey() + (item.getValue() == 1 ? "" : " (" + times(item.getValue()) + ")")));
        if (counts.size() > MOST_LISTED) {
            names.add((counts.size() - MOST_LISTED) + " more");
        }
        String last = names.remove(names.size() - 1);
        return names.isEmpty() ? last : String.join(", ", names) + " and " + last;
    }
}
