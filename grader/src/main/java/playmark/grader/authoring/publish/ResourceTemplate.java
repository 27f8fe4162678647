package playmark.grader.authoring.publish;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import playmark.text.Decoding;

/** Fills in a resource's blanks, which read {@code {{name}}}. The caller escapes values for the file's language. */
public final class ResourceTemplate {
    private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w+)}}");

    private ResourceTemplate() {}

    /** The resource beside a class, with Unix line ends. */
    public static String fill(Class<?> neighbour, String name, Map<String, String> values) {
        try (InputStream in = Objects.requireNonNull(neighbour.getResourceAsStream(name), name)) {
            return BLANK.matcher(Decoding.text(in.readAllBytes()))
                    .replaceAll(blank -> Matcher.quoteReplacement(
                            Objects.requireNonNull(values.get(blank.group(1)), blank.group())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
