package playmark.grader.bless;

import java.util.ArrayList;
import java.util.List;
import playmark.grader.input.YamlNode;

/** A list of objects as its author wrote it, perhaps with blanks. */
record Listed(YamlNode list) {
    static boolean hasBlank(YamlNode node) {
        return node.isMap()
                ? node.entries().isEmpty() || node.entries().values().stream().anyMatch(Listed::hasBlank)
                : node.isList() ? node.items().stream().anyMatch(Listed::hasBlank) : node.isBlank();
    }

    /** The keys that the author cares about, in the order of their first use. */
    List<String> keys() {
        return list.items().stream()
                .flatMap(item -> item.isMap() ? item.entries().keySet().stream() : Spelt.PLACE.stream())
                .distinct()
                .toList();
    }

    /** A range is a margin that its author chose, which new values would lose. */
    boolean hasRange() {
        List<YamlNode> values = new ArrayList<>();
        for (YamlNode item : list.items()) {
            for (YamlNode value : item.isMap() ? item.entries().values() : List.of(item)) {
                values.addAll(value.isList() ? value.items() : List.of(value));
            }
        }
        return values.stream().anyMatch(YamlNode::isMap);
    }
}
