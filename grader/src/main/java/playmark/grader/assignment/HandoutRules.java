package playmark.grader.assignment;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;

/**
 * The wording of each rule, taken from the handout so that a failure quotes exactly what students were told.
 *
 * @param rules each rule's text, by its id
 */
public record HandoutRules(Path file, Map<String, String> rules) {
    /** A rule is a list item that starts with its id in bold code. */
    private static final Pattern START = Pattern.compile("[-*] +\\*\\*`([^`]+)`\\*\\*:? *(.*)");

    /** Code, which is kept as it is; then bold, the two kinds of emphasis, and a link. */
    private static final Pattern MARKED = Pattern.compile("`([^`]+)`|\\*\\*(.+?)\\*\\*"
            + "|(?<![\\w*])\\*(?=\\S)([^*]+)(?<=\\S)\\*(?!\\w)|(?<!\\w)_(?=\\S)([^_]+)(?<=\\S)_(?!\\w)"
            + "|\\[([^\\]]+)]\\([^)\\s]+\\)");

    static HandoutRules read(Path file) {
        Map<String, String> rules = new LinkedHashMap<>();
        String current = null;
        int number = 0;
        for (String line : TextFileReader.read(file).lines().toList()) {
            number++;
            Matcher start = START.matcher(line);
            if (start.matches()) {
                current = start.group(1);
                if (rules.put(current, start.group(2).strip()) != null) {
                    throw new InputException(
                            TextFileReader.name(file), number, "the rule " + current + " is given twice");
                }
            } else if (current != null && line.startsWith("  ") && !line.isBlank()) {
                rules.merge(current, line.strip(), (before, more) -> (before + " " + more).strip());
            } else {
                current = null;
            }
        }
        rules.replaceAll((id, markdown) -> plain(markdown));
        return new HandoutRules(file, Collections.unmodifiableMap(rules));
    }

    private static String plain(String markdown) {
        return MARKED.matcher(markdown).replaceAll(found -> Matcher.quoteReplacement(inside(found)));
    }

    private static String inside(MatchResult found) {
        int group = 1;
        while (found.group(group) == null) {
            group++;
        }
        return group == 1 ? found.group(group) : plain(found.group(group));
    }
}
