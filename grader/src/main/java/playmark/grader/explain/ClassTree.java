package playmark.grader.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import playmark.grader.compile.Classes;
import playmark.grader.compile.Header;
import playmark.grader.feedback.StudentClass;
import playmark.skeleton.GameWorld;
import playmark.skeleton.ScreenObject;

/** Finds the student's worlds and screen objects, and puts each parent before its children. */
final class ClassTree {
    private final Map<String, Header> headers = new TreeMap<>();
    private final Map<String, Set<String>> drawnBy;
    private final List<StudentClass> tree = new ArrayList<>();

    private ClassTree(Classes classes, Map<String, Set<String>> drawnBy) {
        classes.byName().forEach((name, bytes) -> headers.put(name, Header.of(bytes)));
        this.drawnBy = drawnBy;
    }

    static List<StudentClass> of(Classes classes, Map<String, Set<String>> drawnBy) {
        var builder = new ClassTree(classes, drawnBy);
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

    private void add(String name, Header header) {
        List<String> sprites = drawnBy.entrySet().stream()
                .filter(drawn -> drawn.getValue().contains(name))
                .map(Map.Entry::getKey)
                .toList();
        tree.add(new StudentClass(name, header.parent(), header.isAbstract(), sprites));
        headers.forEach((child, its) -> {
            if (its.parent().equals(name)) {
                add(child, its);
            }
        });
    }
}
