package playmark.grader.assignment.scenario;

import java.util.List;
import playmark.grader.base.read.YamlNode;

/** Bounds the work of reading one file, which aliases can make far larger than its size. */
final class ParseWorkLimit {
    private static final int MOST_VALUES = 250_000;
    private static final int LETTERS_A_VALUE = 10;

    private int left = MOST_VALUES;

    void spend(YamlNode node, int values) {
        left -= values;
        if (left < 0) {
            throw node.problem("the scenario has more than 250,000 values, counting each use of an alias");
        }
    }

    List<YamlNode> items(YamlNode list) {
        List<YamlNode> items = list.items();
        spend(list, items.size());
        return items;
    }

    /** The items of a list that would mean nothing if it were empty. */
    List<YamlNode> someItems(YamlNode list, String what) {
        List<YamlNode> items = items(list);
        if (items.isEmpty()) {
            throw list.problem("the list needs at least one " + what);
        }
        return items;
    }

    String text(YamlNode node) {
        spend(node, node.text().length() / LETTERS_A_VALUE);
        return node.text();
    }
}
