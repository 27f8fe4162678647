package playmark.grader.authoring.bless;

import java.util.ArrayList;
import java.util.List;
import playmark.grader.base.read.YamlNode;

/** A list of objects as its author wrote it, perhaps with blanks. */
record WrittenObjectList(YamlNode list) {
    static boolean hasBlank(YamlNode node) {
        return node.isMap()
                ? node.entries().isEmpty() || node.entries().values().stream().anyMatch(WrittenObjectList::hasBlank)
                : node.isList() ? node.items().stream().anyMatch(WrittenObjectList::hasBlank) : node.isBlank();
    }

    /** The keys that the author cares about, in the order of their first use. */
    List<String> keys() {
        return list.items().stream()
                .flatMap(item -> item.isMap() ? item.entries().keySet().stream() : ObjectListSpeller.PLACE.stream())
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
