package playmark.grader.base.trace;

import java.util.Map;
import playmark.grader.base.text.Phrases;

/** Quotes a line of a student's code. */
public final class SourceQuote {
    private SourceQuote() {}

    /** Without its indentation, and cut short if it is long. Empty if there is no such line. */
    public static String lineOf(Map<String, String> sourcesByPath, SourceLine place) {
        return sourcesByPath.entrySet().stream()
                .filter(source -> ("/" + source.getKey()).endsWith("/" + place.file()))
                .min(Map.Entry.comparingByKey())
                .map(source -> of(lineOf(source.getValue(), place.line())))
                .orElse("");
    }

    /** A whole line, counted from 1, without its indentation. Empty if there is no such line. */
    public static String lineOf(String source, long line) {
        return source.lines().skip(Math.max(0, line - 1)).findFirst().orElse("").strip();
    }

    /** One line, as it is quoted. A remark finds its line again by this. */
    public static String of(String line) {
        return Phrases.excerpt(line.strip());
    }
}
