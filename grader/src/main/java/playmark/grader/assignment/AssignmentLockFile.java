package playmark.grader.assignment;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.result.PointsMath;

/**
 * Ties a published copy of an assignment to its original, so that both show one revision and give the same points.
 *
 * @param revision the original's
 * @param content the hash of the copy as it was published
 * @param milestone the one that the copy was published for
 * @param worth the points in the original; none in a whole copy, which shares them out by itself
 * @param milestones the same for each milestone that the copy can grade
 */
public record AssignmentLockFile(
        String revision,
        String content,
        @Nullable String milestone,
        ScenarioPoints worth,
        Map<String, ScenarioPoints> milestones) {
    /** The file beside a copy's {@code assignment.yaml}. */
    public static final String FILE_NAME = "assignment.lock";

    private static final int FORMAT = 1;

    /** The lock for a copy that has been read without one. */
    public static AssignmentLockFile of(ScenarioSuite original, ScenarioSuite copy) {
        String content = AssignmentHashes.content(copy.assignment(), copy.entries());
        String milestone = original.assignment().milestoneId();
        if (milestone == null && copy.entries().size() == original.entries().size() && original.hiddenPoints() == 0) {
            return new AssignmentLockFile(
                    original.revision(), content, null, new ScenarioPoints(Map.of(), 0), Map.of());
        }
        Set<String> ids = copy.entries().stream().map(ScenarioSuite.Entry::id).collect(Collectors.toSet());
        Map<String, ScenarioPoints> milestones = new LinkedHashMap<>();
        original.milestonePoints().forEach((id, worth) -> milestones.put(id, worth.keeping(ids)));
        ScenarioPoints own = ScenarioPoints.of(original.entries(), original.hiddenPoints());
        return new AssignmentLockFile(original.revision(), content, milestone, own.keeping(ids), milestones);
    }

    static Optional<AssignmentLockFile> beside(Assignment assignment) {
        Path file = assignment.file().resolveSibling(FILE_NAME);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        YamlNode root = YamlNode.read(file).allowFormat(FORMAT);
        Map<String, ScenarioPoints> milestones = new LinkedHashMap<>();
        root.entriesOf("milestones").forEach((id, each) -> milestones.put(id, read(each)));
        return Optional.of(new AssignmentLockFile(
                root.get("revision").text(),
                root.get("content").text(),
                root.find("milestone")
                        .map(node -> node.oneOf("milestone", assignment.milestoneIds()))
                        .orElse(null),
                read(root),
                milestones));
    }

    private static ScenarioPoints read(YamlNode parent) {
        Map<String, Double> points = new TreeMap<>();
        parent.entriesOf("points").forEach((id, value) -> points.put(id, value.amount()));
        return new ScenarioPoints(points, parent.get("hiddenPoints").amount());
    }

    /** The copy's suite. A scenario that was added to a part of a suite has no points. */
    ScenarioSuite apply(Assignment assignment, List<ScenarioSuite.Entry> shared) {
        String now = AssignmentHashes.content(assignment, shared);
        String shown = now.equals(content) ? revision : revision + "+" + AssignmentHashes.shortened(now);
        if (worth.points().isEmpty()) {
            return new ScenarioSuite(assignment, shared, shown, worth.hiddenPoints());
        }
        var suite = new ScenarioSuite(assignment, worth.appliedTo(shared), shown, worth.hiddenPoints(), milestones);
        return milestone == null ? suite : suite.forMilestone(milestone);
    }

    /** The file's text. */
    public String text() {
        var text = new StringBuilder("# Written by playmark publish.\nformat: " + FORMAT + "\n");
        text.append("revision: " + YamlNode.quote(revision) + "\n");
        text.append("content: " + YamlNode.quote(content) + "\n");
        text.append(milestone == null ? "" : "milestone: " + YamlNode.quote(milestone) + "\n");
        write(worth, "", text);
        text.append(milestones.isEmpty() ? "" : "milestones:\n");
        milestones.forEach((id, each) -> write(each, "    ", text.append("  " + YamlNode.quote(id) + ":\n")));
        return text.toString();
    }

    private static void write(ScenarioPoints worth, String indent, StringBuilder text) {
        text.append(indent + "hiddenPoints: " + PointsMath.text(worth.hiddenPoints()) + "\n");
        text.append(worth.points().isEmpty() ? "" : indent + "points:\n");
        for (var each : worth.points().entrySet()) {
            text.append(indent + "  " + YamlNode.quote(each.getKey()) + ": " + PointsMath.text(each.getValue()) + "\n");
        }
    }
}
