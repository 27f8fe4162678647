package playmark.grader.sandbox.compile;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import playmark.grader.base.bytecode.CompiledClasses;

/** Which of a submission's classes extend and use which. It is read from class files, or else from sources. */
public final class ClassGraph {
    private final Map<String, ClassOutline> byName = new TreeMap<>();
    private final Map<String, Set<String>> filesUsed = new HashMap<>();

    ClassGraph(List<ClassOutline> classes) {
        // Of two sources that declare one class, the one that is named after it is meant.
        classes.forEach(
                type -> byName.merge(type.name(), type, (first, second) -> second.namesItsFile() ? second : first));
        for (ClassOutline type : classes) {
            Set<String> files = filesUsed.computeIfAbsent(type.file(), file -> new HashSet<>());
            usedBy(type).forEach(used -> files.add(used.file()));
        }
    }

    public static ClassGraph of(CompiledClasses classes) {
        return new ClassGraph(
                classes.byName().values().stream().map(ClassOutline::of).toList());
    }

    /** The path of a class's source. */
    public String fileOf(String className) {
        return Objects.requireNonNull(byName.get(className), className).file();
    }

    /** A file and those that it uses, directly or through others. */
    public Set<String> filesNeededBy(String file) {
        return reach(file, each -> filesUsed.getOrDefault(each, Set.of()).stream());
    }

    Collection<ClassOutline> classes() {
        return byName.values();
    }

    /** The names of a class and of the student's classes that it uses, directly or through others. */
    Set<String> classesNeededBy(ClassOutline type) {
        return reach(type.name(), name -> find(name).flatMap(this::usedBy).map(ClassOutline::name));
    }

    /** The names of a class and its superclasses, as far as the first that is not the student's. */
    Set<String> lineage(ClassOutline type) {
        return reach(type.name(), name -> find(name).map(ClassOutline::parent));
    }

    /** Whether a class descends from a provided one. A source that does not compile may give only the simple name. */
    boolean descendsFrom(ClassOutline type, Set<String> providedSimpleNames) {
        return lineage(type).stream()
                .anyMatch(name ->
                        !byName.containsKey(name) && providedSimpleNames.contains(ClassOutline.simpleName(name)));
    }

    private Stream<ClassOutline> usedBy(ClassOutline type) {
        return type.uses().stream().flatMap(this::find);
    }

    private Stream<ClassOutline> find(String name) {
        return Stream.ofNullable(byName.get(name));
    }

    private static Set<String> reach(String start, Function<String, Stream<String>> next) {
        Set<String> reached = new LinkedHashSet<>(List.of(start));
        Deque<String> waiting = new ArrayDeque<>(reached);
        while (!waiting.isEmpty()) {
            next.apply(waiting.pop()).filter(reached::add).forEach(waiting::add);
        }
        return reached;
    }
}
