package playmark.grader.app.mark;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the page asks for. Which parts count depends on the request's name.
 *
 * @param number the submission's
 * @param seen by each item's id, what the page was last told of it
 * @param line 0 for the whole work
 * @param index of a note to remove, or of an offered mark to keep
 */
record MarkChange(
        int number,
        String item,
        Map<String, String> seen,
        int file,
        int line,
        String deduction,
        String text,
        @Nullable Double points,
        int index) {
    MarkChange {
        item = Objects.requireNonNullElse(item, "");
        seen = Objects.requireNonNullElse(seen, Map.of());
        deduction = Objects.requireNonNullElse(deduction, "");
        text = Objects.requireNonNullElse(text, "").strip();
    }
}
