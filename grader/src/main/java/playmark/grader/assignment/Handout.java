package playmark.grader.assignment;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import playmark.grader.input.InputException;
import playmark.grader.input.TextFile;

/**
 * The wording of each rule, taken from the handout so that a failure quotes exactly what students were told.
 *
 * @param rules each rule's text, by its id
 */
public record Handout(Path file, Map<String, String> rules) {
    /** A rule is a list item that starts with its id in bold code. */
    private static final Pattern START = Pattern.compile("[-*] +\\*\\*`([^`]+)`\\*\\*:? *(.*)");

    static Handout read(Path file) {
        Map<String, String> rules = new LinkedHashMap<>();
        String current = null;
        int number = 0;
        for (String line : TextFile.read(file).lines().toList()) {
            number++;
            Matcher start = START.matcher(line);
            if (start.matches()) {
                current = start.group(1);
                if (rules.put(current, plain(start.group(2))) != null) {
                    throw new InputException(TextFile.name(file), number, "the rule " + current + " is given twice");
                }
            } else if (current != null && line.startsWith("  ") && !line.isBlank()) {
                rules.merge(current, plain(line), (before, more) -> (before + " " + more).strip());
            } else {
                current = null;
            }
        }
        return new Handout(file, Collections.unmodifiableMap(rules));
    }

    private static String plain(String markdown) {
        return markdown.replace("**", "").replace("`", "").strip();
    }
}
