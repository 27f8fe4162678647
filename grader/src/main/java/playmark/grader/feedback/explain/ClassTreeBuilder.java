package playmark.grader.feedback.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.feedback.StudentClassNode;
import playmark.grader.sandbox.compile.ClassOutline;
import playmark.skeleton.GameWorld;
import playmark.skeleton.ScreenObject;

/** Finds the student's worlds and screen objects, and puts each parent before its children. */
final class ClassTreeBuilder {
    private final Map<String, ClassOutline> headers = new TreeMap<>();
    private final Map<String, Set<String>> drawnBy;
    private final List<StudentClassNode> tree = new ArrayList<>();

    private ClassTreeBuilder(CompiledClasses classes, Map<String, Set<String>> drawnBy) {
        classes.byName().forEach((name, bytes) -> headers.put(name, ClassOutline.of(bytes)));
        this.drawnBy = drawnBy;
    }

    static List<StudentClassNode> of(CompiledClasses classes, Map<String, Set<String>> drawnBy) {
        var builder = new ClassTreeBuilder(classes, drawnBy);
        builder.addRoots(GameWorld.class);
        builder.addRoots(ScreenObject.class);
        return List.copyOf(builder.tree);
    }

    private void addRoots(Class<?> base) {
        headers.forEach((name, header) -> {
            if (!headers.containsKey(header.parent()) && isProvided(header.parent(), base)) {
                add(name, header);
            }
        });
    }

    private static boolean isProvided(String name, Class<?> base) {
        try {
            return name.startsWith("playmark.")
                    && base.isAssignableFrom(Class.forName(name, false, base.getClassLoader()));
        } catch (ClassNotFoundException notOurs) {
            return false;
        }
    }

    private void add(String name, ClassOutline header) {
        List<String> sprites = drawnBy.entrySet().stream()
                .filter(drawn -> drawn.getValue().contains(name))
                .map(Map.Entry::getKey)
                .toList();
        tree.add(new StudentClassNode(name, header.parent(), header.isAbstract(), sprites));
        headers.forEach((child, its) -> {
            if (its.parent().equals(name)) {
                add(child, its);
            }
        });
    }
}
