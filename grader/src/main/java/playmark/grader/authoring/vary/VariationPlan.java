package playmark.grader.authoring.vary;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.figures.NamedFigure;
import playmark.grader.assignment.variants.SourceEdit;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.YamlNode;

/**
 * What a reference's {@value #FILE_NAME} says may differ from term to term.
 *
 * @param twistCount how many twists are drawn
 * @param withTwists the edits that go with any of them
 */
public record VariationPlan(
        Map<String, FigureRange> ranges,
        int twistCount,
        List<SourceEdit> withTwists,
        List<ScenarioDisguise> disguises) {
    public static final String FILE_NAME = "vary.yaml";

    private static final int FORMAT = 1;
    private static final int MOST_TWISTS = 20;

    public static VariationPlan read(Assignment assignment) {
        Path file = assignment.requireReference().resolve(FILE_NAME);
        if (!Files.exists(file)) {
            throw new InputException(
                    file, "is missing, so nothing says what may vary. A variant has none: vary its original again");
        }
        YamlNode root = YamlNode.read(file)
                .allowFormat(FORMAT)
                .allowKeys("format", "ranges", "twists", "editsWithTwists", "disguises");
        root.find("ranges")
                .ifPresent(ranges -> ranges.allowKeys(
                        "figure",
                        assignment.figures().all().stream()
                                .map(NamedFigure::name)
                                .toList()));
        Map<String, FigureRange> ranges = new LinkedHashMap<>();
        root.entriesOf("ranges").forEach((name, range) -> ranges.put(name, FigureRange.read(range)));
        return new VariationPlan(
                ranges,
                root.find("twists").map(count -> count.integer(0, MOST_TWISTS)).orElse(0),
                root.itemsOf("editsWithTwists").stream().map(SourceEdit::read).toList(),
                root.itemsOf("disguises").stream()
                        .map(node -> ScenarioDisguise.read(node, assignment.game()))
                        .toList());
    }
}
