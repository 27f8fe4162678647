package playmark.grader.base.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Counts, lists and shares as a sentence needs them. */
public final class Phrases {
    /** A share that is a sum of fractions may fall this far short of its true value. */
    private static final double ROUNDING = 1e-9;

    private Phrases() {}

    /** Says "1 file" or "2 files". */
    public static String count(long number, String noun) {
        return number + " " + plural(number, noun);
    }

    /** Says "file" or "files". */
    public static String plural(long number, String noun) {
        return number == 1 ? noun : noun + "s";
    }

    /** Says "a, b and c". */
    public static String list(Collection<?> items) {
        return list(items, items.size());
    }

    /** The same, or "a, b and 3 more" if there are more than so many. */
    public static String list(Collection<?> items, int most) {
        List<String> names =
                new ArrayList<>(items.stream().limit(most).map(String::valueOf).toList());
        if (items.size() > most) {
            names.add((items.size() - most) + " more");
        }
        int last = names.size() - 1;
        return last < 1
                ? String.join("", names)
                : String.join(", ", names.subList(0, last)) + " and " + names.get(last);
    }

    /** The first so many lines, and then one that says "and 3 more", if there are any. */
    public static List<String> firstLines(List<String> lines, int most) {
        return lines.size() <= most
                ? lines
                : Stream.concat(lines.stream().limit(most), Stream.of("and " + (lines.size() - most) + " more"))
                        .toList();
    }

    /** Says "97.5%". It rounds down, so that a near miss never reads as the target. */
    public static String percent(double share) {
        return BigDecimal.valueOf(100 * share + ROUNDING)
                        .setScale(1, RoundingMode.DOWN)
                        .stripTrailingZeros()
                        .toPlainString()
                + "%";
    }

    /** A class's name without its package. */
    public static String simpleName(String className) {
        return className.substring(className.lastIndexOf('.') + 1);
    }

    /** A text cut to a length that suits a report, and never inside a character. */
    public static String excerpt(String text) {
        return excerpt(text, 300);
    }

    public static String excerpt(String text, int longest) {
        if (text.length() <= longest) {
            return text;
        }
        return text.substring(0, Character.isHighSurrogate(text.charAt(longest - 1)) ? longest - 1 : longest) + "...";
    }
}
