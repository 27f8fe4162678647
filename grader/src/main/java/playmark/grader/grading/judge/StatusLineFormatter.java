package playmark.grader.grading.judge;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Shows status lines so that every difference can be seen, and none of their characters acts on a terminal. */
final class StatusLineFormatter {
    private static final int WIDEST = 200;
    private static final int BEFORE_DIFFERENCE = 40;
    private static final String EXPECTED = "  expected: ";
    private static final String YOURS = "  yours:    ";
    private static final String ALSO = "  also ok:  ";

    private StatusLineFormatter() {}

    static String quote(String text) {
        return excerpt(text, 0);
    }

    /** A wrong line under the allowed one that it follows longest, a caret under the difference, and the others. */
    static String compare(List<String> allowed, String actual) {
        String expected = allowed.stream()
                .max(Comparator.comparingInt(each -> mismatch(each, actual)))
                .orElseThrow();
        return compare(expected, actual)
                + allowed.stream()
                        .filter(each -> !each.equals(expected))
                        .limit(ValueWording.SHORT_LIST)
                        .map(each -> "\n" + ALSO + quote(each))
                        .collect(Collectors.joining());
    }

    private static int mismatch(String one, String other) {
        return Arrays.mismatch(one.toCharArray(), other.toCharArray());
    }

    private static String compare(String expected, String actual) {
        int differs = mismatch(expected, actual);
        int start = differs < WIDEST - BEFORE_DIFFERENCE ? 0 : differs - BEFORE_DIFFERENCE;
        int column = opening(start).length()
                + escape(expected.substring(start, differs)).length();
        return EXPECTED + excerpt(expected, start) + "\n" + YOURS + excerpt(actual, start) + "\n"
                + " ".repeat(YOURS.length() + column) + "^";
    }

    private static String excerpt(String text, int start) {
        int end = Math.min(text.length(), start + WIDEST);
        return opening(start) + escape(text.substring(start, end)) + (end < text.length() ? "\"..." : "\"");
    }

    private static String opening(int start) {
        return start == 0 ? "\"" : "...\"";
    }

    /** Spells out all but printable ASCII: a no-break space would otherwise look right, and a wide letter shift the caret. */
    private static String escape(String text) {
        StringBuilder shown = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            switch (letter) {
                case '\n' -> shown.append("\\n");
                case '\r' -> shown.append("\\r");
                case '\t' -> shown.append("\\t");
                default ->
                    shown.append(
                            letter >= ' ' && letter <= '~'
                                    ? String.valueOf(letter)
                                    : String.format(Locale.ROOT, "\\u%04X", (int) letter));
            }
        }
        return shown.toString();
    }
}
