package playmark.grader.base.read;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.CollectionNode;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** Changes values in a YAML text, and leaves every other character as it is. The nodes come from that same text. */
public final class YamlTextEditor {
    /** What follows a key that has no value: perhaps a colon, and spaces that lead to no comment. */
    private static final Pattern AFTER_BARE_KEY = Pattern.compile("( *:)?( +(?=[,}\\n]|\\z))?");

    private record Edit(int start, int end, String text) {}

    private final String text;
    private final Set<Edit> edits = new HashSet<>();

    public YamlTextEditor(String text) {
        this.text = text;
    }

    /** Where a value begins, which tells it from every other. */
    public int placeOf(YamlNode value) {
        return offset(value.node().getStartMark());
    }

    /** A value as it stands in the text. */
    public String written(YamlNode value) {
        return text.substring(placeOf(value), Math.max(placeOf(value), end(value.node())));
    }

    /** Whether {@link #set} would drop a comment inside a value, or an anchor that others rely on. */
    public boolean wouldLose(YamlNode value) {
        return value.hasAnchor()
                || (value.node() instanceof CollectionNode<?>
                        && written(value).chars().anyMatch(c -> "#&*".indexOf(c) >= 0));
    }

    /** Gives one of a map's keys a new value, which is written on one line. */
    public void set(YamlNode map, String key, String value) {
        YamlNode old = map.get(key);
        int keyEnd = ((MappingNode) map.node())
                .getValue().stream()
                        .filter(entry ->
                                ((ScalarNode) entry.getKeyNode()).getValue().equals(key))
                        .mapToInt(entry -> end(entry.getKeyNode()))
                        .findFirst()
                        .orElseThrow();
        if (old.isBlank()) {
            Matcher after = AFTER_BARE_KEY.matcher(text).region(keyEnd, text.length());
            edits.add(new Edit(keyEnd, after.lookingAt() ? after.end() : keyEnd, ": " + value));
        } else if (isBlock(old.node())) {
            String comment = text.substring(text.indexOf(':', keyEnd) + 1, placeOf(old));
            edits.add(new Edit(keyEnd, end(old.node()), ": " + value + comment.stripTrailing()));
        } else {
            replace(old, value);
        }
    }

    /** Replaces a value that is neither blank nor a block of entries or items. */
    public void replace(YamlNode old, String value) {
        edits.add(new Edit(placeOf(old), end(old.node()), value));
    }

    /** Adds a map of one entry to a list, in the list's style, after the item at an index; -1 if the list is empty. */
    public void addAfter(YamlNode list, int index, String entry) {
        if (index < 0) {
            replace(list, "[{" + entry + "}]");
            return;
        }
        int end = end(((SequenceNode) list.node()).getValue().get(index));
        if (isBlock(list.node())) {
            addLine(list, end, "- " + entry);
        } else {
            edits.add(new Edit(end, end, ", {" + entry + "}"));
        }
    }

    /** The text with the changes made. */
    public String result() {
        var result = new StringBuilder(text);
        edits.stream()
                .sorted(Comparator.comparingInt(Edit::start).reversed())
                .forEach(edit -> result.replace(edit.start(), edit.end(), edit.text()));
        return result.toString();
    }

    private static boolean isBlock(Node node) {
        return node instanceof CollectionNode<?> collection && collection.getFlowStyle() == FlowStyle.BLOCK;
    }

    /** A block's own mark lies past the comments and blank lines that follow it. */
    private int end(Node node) {
        if (isBlock(node) && node instanceof MappingNode map) {
            var last = map.getValue().get(map.getValue().size() - 1);
            return Math.max(end(last.getKeyNode()), end(last.getValueNode()));
        }
        if (isBlock(node) && node instanceof SequenceNode list) {
            return end(list.getValue().get(list.getValue().size() - 1));
        }
        int end = offset(node.getEndMark());
        while (end > 0 && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    /** A mark counts code points. */
    private int offset(Optional<Mark> mark) {
        return text.offsetByCodePoints(0, mark.orElseThrow().getIndex());
    }

    /** Adds a line, such as {@code key: value}, to a map that is written as a block, after one of its entries. */
    public void addEntry(YamlNode map, YamlNode after, String entry) {
        if (!isBlock(map.node())) {
            throw map.problem("write this map with a line for each entry, so that another can be added");
        }
        addLine(map, end(after.node()), entry);
    }

    /** Adds a single value to the end of a list that has one already. */
    public void addItem(YamlNode list, String item) {
        int end = end(list.items().get(list.items().size() - 1).node());
        if (isBlock(list.node())) {
            addLine(list, end, "- " + item);
        } else {
            edits.add(new Edit(end, end, ", " + item));
        }
    }

    private void addLine(YamlNode block, int after, String line) {
        int lineEnd = (text + "\n").indexOf('\n', after);
        edits.add(new Edit(
                lineEnd,
                lineEnd,
                "\n" + " ".repeat(block.node().getStartMark().orElseThrow().getColumn()) + line));
    }
}
