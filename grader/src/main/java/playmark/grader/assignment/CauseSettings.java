package playmark.grader.assignment;

import playmark.grader.base.read.YamlNode;

/**
 * How a bug is looked for.
 *
 * @param tries how many edits of a submission are tried in all; with 0, none is
 * @param showEdits whether students see the edit that mends a bug, and not just its line
 */
public record CauseSettings(int tries, boolean showEdits) {
    static final CauseSettings DEFAULT = new CauseSettings(2_400, false);

    private static final int MOST_TRIES = 100_000;

    static CauseSettings read(YamlNode node) {
        node.allowKeys("tries", "showEdits");
        return new CauseSettings(
                node.find("tries").map(count -> count.integer(0, MOST_TRIES)).orElse(DEFAULT.tries),
                node.find("showEdits").map(YamlNode::bool).orElse(DEFAULT.showEdits));
    }
}
