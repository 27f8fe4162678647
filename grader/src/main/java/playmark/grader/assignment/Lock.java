package playmark.grader.assignment;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import playmark.grader.input.YamlNode;
import playmark.grader.result.Points;

/**
 * Ties a published copy of an assignment to its original, so that both show one revision and give the same points.
 *
 * @param revision the original's
 * @param content the hash of the copy as it was published
 * @param points each scenario's points in the original; empty in a whole copy, which shares them out by itself
 * @param hiddenPoints the points of the scenarios that the copy lacks
 */
public record Lock(String revision, String content, Map<String, Double> points, double hiddenPoints) {
    /** The file beside a copy's {@code assignment.yaml}. */
    public static final String FILE_NAME = "assignment.lock";

    /** The lock for a copy that has been read without one. */
    public static Lock of(Suite original, Suite copy) {
        Map<String, Double> points = new TreeMap<>();
        if (copy.entries().size() < original.entries().size()) {
            original.entries().stream()
                    .filter(entry -> !entry.scenario().hidden())
                    .forEach(entry -> points.put(entry.id(), entry.points()));
        }
        double hidden = Points.sum(
                original.entries(), entry -> points.isEmpty() || points.containsKey(entry.id()) ? 0 : entry.points());
        return new Lock(original.revision(), Hashes.content(copy.assignment(), copy.entries()), points, hidden);
    }

    static Optional<Lock> beside(Assignment assignment) {
        Path file = assignment.file().resolveSibling(FILE_NAME);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        YamlNode root = YamlNode.read(file);
        Map<String, Double> points = new TreeMap<>();
        root.find("points").ifPresent(node -> node.entries().forEach((id, value) -> points.put(id, value.amount())));
        return Optional.of(new Lock(
                root.get("revision").text(),
                root.get("content").text(),
                points,
                root.get("hiddenPoints").amount()));
    }

    /** The copy's suite. A scenario that was added to a part of a suite has no points. */
    Suite apply(Assignment assignment, List<Suite.Entry> shared) {
        List<Suite.Entry> entries = points.isEmpty()
                ? shared
                : shared.stream()
                        .map(entry -> new Suite.Entry(
                                entry.scenario(),
                                entry.rule(),
                                points.getOrDefault(entry.id(), 0.0),
                                entry.scriptHash()))
                        .toList();
        String now = Hashes.content(assignment, shared);
        String shown = now.equals(content) ? revision : revision + "+" + Hashes.shortened(now);
        return new Suite(assignment, entries, shown, hiddenPoints);
    }

    /** The file's text. */
    public String text() {
        var text = new StringBuilder("# Written by playmark publish.\n");
        text.append("revision: " + YamlNode.quote(revision) + "\n");
        text.append("content: " + YamlNode.quote(content) + "\n");
        text.append("hiddenPoints: " + Points.text(hiddenPoints) + "\n");
        text.append(points.isEmpty() ? "" : "points:\n");
        points.forEach((id, worth) -> text.append("  " + YamlNode.quote(id) + ": " + Points.text(worth) + "\n"));
        return text.toString();
    }
}
