package playmark.grader.feedback.html;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import playmark.engine.Game;
import playmark.grader.feedback.StudentClassNode;

/** The student's classes, nested under the provided classes that they extend. */
final class ClassTreeModel {
    /** Mustache refuses to nest without end, and so should a design. */
    private static final int DEEPEST = 20;

    private final Map<String, List<StudentClassNode>> children;
    private final Map<String, String> labels;

    private ClassTreeModel(List<StudentClassNode> classes, Game game) {
        children = classes.stream().collect(Collectors.groupingBy(StudentClassNode::parent));
        labels = game.sprites().stream().collect(Collectors.toMap(Game.Look::id, Game.Look::label));
    }

    static List<Map<String, Object>> of(List<StudentClassNode> classes, Game game) {
        var tree = new ClassTreeModel(classes, game);
        Set<String> own = classes.stream().map(StudentClassNode::name).collect(Collectors.toSet());
        return classes.stream()
                .map(StudentClassNode::parent)
                .filter(parent -> !own.contains(parent))
                .distinct()
                .map(provided -> tree.node(provided, "provided", List.of(), 0))
                .toList();
    }

    private Map<String, Object> node(String name, String tag, List<String> sprites, int depth) {
        List<StudentClassNode> below = children.getOrDefault(name, List.of());
        List<Map<String, Object>> nodes = below.stream()
                .filter(child -> depth < DEEPEST)
                .map(child -> node(child.name(), child.isAbstract() ? "abstract" : "", child.sprites(), depth + 1))
                .toList();
        return Map.of(
                "name",
                name.substring(name.lastIndexOf('.') + 1),
                "tag",
                tag,
                "draws",
                sprites.stream().map(id -> labels.getOrDefault(id, id)).collect(Collectors.joining(", ")),
                "cut",
                nodes.size() < below.size(),
                "extended",
                !nodes.isEmpty(),
                "children",
                nodes);
    }
}
