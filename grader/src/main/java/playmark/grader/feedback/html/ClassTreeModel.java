package playmark.grader.feedback.html;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import playmark.grader.base.text.Phrases;
import playmark.grader.feedback.StudentClassNode;

/** The student's classes, nested under the provided classes that they extend. */
public final class ClassTreeModel {
    /** Mustache refuses to nest without end, and so should a design. */
    private static final int DEEPEST = 20;

    private final Map<String, List<StudentClassNode>> children;
    private final Map<String, String> labels;

    /** {@code cut} says that classes below it are left out. */
    public record Node(String name, String tag, String draws, boolean cut, boolean extended, List<Node> children) {}

    private ClassTreeModel(List<StudentClassNode> classes, Map<String, String> labels) {
        children = classes.stream().collect(Collectors.groupingBy(StudentClassNode::parent));
        this.labels = labels;
    }

    /** A sprite with no label goes by its id. */
    public static List<Node> of(List<StudentClassNode> classes, Map<String, String> labels) {
        var tree = new ClassTreeModel(classes, labels);
        Set<String> own = classes.stream().map(StudentClassNode::name).collect(Collectors.toSet());
        return classes.stream()
                .map(StudentClassNode::parent)
                .filter(parent -> !own.contains(parent))
                .distinct()
                .map(provided -> tree.node(provided, "provided", List.of(), 0))
                .toList();
    }

    private Node node(String name, String tag, List<String> sprites, int depth) {
        List<StudentClassNode> below = children.getOrDefault(name, List.of());
        List<Node> nodes = below.stream()
                .filter(child -> depth < DEEPEST)
                .map(child -> node(child.name(), child.isAbstract() ? "abstract" : "", child.sprites(), depth + 1))
                .toList();
        String draws = sprites.stream().map(id -> labels.getOrDefault(id, id)).collect(Collectors.joining(", "));
        return new Node(Phrases.simpleName(name), tag, draws, nodes.size() < below.size(), !nodes.isEmpty(), nodes);
    }
}
