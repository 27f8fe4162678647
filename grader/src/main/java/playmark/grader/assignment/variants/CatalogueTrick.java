package playmark.grader.assignment.variants;

import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.result.RubricPart;

/**
 * A way of getting design or tests points without the work, which must not pay.
 *
 * @param edited the edits to the game's sources, which may be none
 * @param game the sources that stand in for the reference's, by path; or none, to use those
 * @param tests all its tests, by path
 * @param most the points that it may earn in each part that is limited
 * @param place as {@code file:line}
 */
public record CatalogueTrick(
        ReferenceVariant edited,
        Map<String, String> game,
        Map<String, String> tests,
        Map<RubricPart, Double> most,
        String place) {
    static CatalogueTrick read(String id, YamlNode root) {
        root.allowKeys("format", "title", "most", "game", "edits", "tests");
        YamlNode limits = root.get("most").allowKeys("design", "tests");
        Map<RubricPart, Double> most = new EnumMap<>(RubricPart.class);
        limits.find("design").ifPresent(points -> most.put(RubricPart.DESIGN, points.amount()));
        limits.find("tests").ifPresent(points -> most.put(RubricPart.TESTS, points.amount()));
        if (most.isEmpty()) {
            throw limits.problem("'most' needs the points for 'design' or 'tests'");
        }
        return new CatalogueTrick(
                new ReferenceVariant(
                        id,
                        root.get("title").words(),
                        root.itemsOf("edits").stream().map(SourceEdit::read).toList()),
                sources(root, "game"),
                sources(root, "tests"),
                most,
                limits.file() + ":" + limits.line());
    }

    public Map<String, String> gameFrom(Map<String, String> reference) {
        return edited.applyTo(game.isEmpty() ? reference : game);
    }

    static Map<String, String> sources(YamlNode root, String key) {
        Map<String, String> sources = new TreeMap<>();
        root.entriesOf(key).forEach((path, text) -> sources.put(path, text.text()));
        return sources;
    }
}
