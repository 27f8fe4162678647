package playmark.grader.base.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Keeps text from users as text, and lays it out for a terminal. */
public final class TerminalSafeText {
    private TerminalSafeText() {}

    /** Spells out every character that could steer a terminal or is not allowed in XML. Line feeds stay. */
    public static String safe(String text) {
        var safe = new StringBuilder();
        text.replace("\r\n", "\n").replace("\t", "    ").codePoints().forEach(c -> {
            int type = Character.getType(c);
            boolean steers = (type == Character.CONTROL && c != '\n')
                    || type == Character.FORMAT
                    || type == Character.SURROGATE
                    || c == 0xFFFE
                    || c == 0xFFFF;
            if (steers) {
                safe.append(String.format(Locale.ROOT, "<U+%04X>", c));
            } else {
                safe.appendCodePoint(c);
            }
        });
        return safe.toString();
    }

    /** Breaks a paragraph between words. */
    public static List<String> wrap(String paragraph, int width) {
        List<String> lines = new ArrayList<>();
        String rest = paragraph;
        while (rest.length() > width && rest.lastIndexOf(' ', width) > 0) {
            int space = rest.lastIndexOf(' ', width);
            lines.add(rest.substring(0, space));
            rest = rest.substring(space + 1);
        }
        lines.add(rest);
        return lines;
    }
}
