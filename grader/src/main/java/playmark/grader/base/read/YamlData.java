package playmark.grader.base.read;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** YAML as plain maps, lists and texts, for rewriting a whole file. Comments are lost, and aliases are spelt out. */
public final class YamlData {
    private static final Pattern PLAIN = Pattern.compile("(-?\\w|\\.\\.?/|\\$\\()([\\w .()$+*/%-]*[\\w.)])?");

    private YamlData() {}

    public static Map<String, Object> of(YamlNode map) {
        Map<String, Object> entries = new LinkedHashMap<>();
        map.entries().forEach((key, value) -> entries.put(key, valueOf(value)));
        return entries;
    }

    private static Object valueOf(YamlNode node) {
        return node.isMap()
                ? of(node)
                : node.isList() ? node.items().stream().map(YamlData::valueOf).toList() : node.text();
    }

    /** A value on one line. */
    public static String oneLine(YamlNode node) {
        return flow(valueOf(node));
    }

    /** A file with a line for each entry. Texts of several lines, and lists of maps, are written as blocks. */
    public static String text(Map<String, ?> entries) {
        return block(entries, "");
    }

    private static String block(Map<?, ?> entries, String indent) {
        var text = new StringBuilder();
        entries.forEach((key, value) -> {
            text.append(indent).append(flow(key)).append(':');
            if (isLines(value)) {
                text.append(" |2\n").append(value.toString().indent(indent.length() + 2));
            } else if (value instanceof Map<?, ?> map && map.values().stream().anyMatch(YamlData::isLines)) {
                text.append('\n').append(block(map, indent + "  "));
            } else if (value instanceof List<?> list && list.stream().anyMatch(Map.class::isInstance)) {
                text.append('\n');
                list.forEach(item ->
                        text.append(indent).append("  - ").append(flow(item)).append('\n'));
            } else {
                text.append(' ').append(flow(value)).append('\n');
            }
        });
        return text.toString();
    }

    /** Whether a block would read back as just this text. */
    private static boolean isLines(Object value) {
        return value instanceof String text
                && text.endsWith("\n")
                && !text.endsWith("\n\n")
                && !text.isBlank()
                && text.chars().allMatch(letter -> letter == '\n' || (letter >= ' ' && letter <= '~'));
    }

    /** A map, list or text on one line. */
    public static String flow(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> flow(entry.getKey()) + ": " + flow(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (value instanceof List<?> list) {
            return list.stream().map(YamlData::flow).collect(Collectors.joining(", ", "[", "]"));
        }
        return PLAIN.matcher(value.toString()).matches() ? value.toString() : YamlNode.quote(value.toString());
    }
}
