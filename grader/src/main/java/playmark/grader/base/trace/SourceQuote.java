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
                .flatMap(source -> source.getValue()
                        .lines()
                        .skip(Math.max(0, place.line() - 1))
                        .findFirst())
                .map(line -> Phrases.excerpt(line.strip()))
                .orElse("");
    }
}
