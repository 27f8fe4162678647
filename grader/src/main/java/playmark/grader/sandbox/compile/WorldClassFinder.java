package playmark.grader.sandbox.compile;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playmark.arcade.ArcadeObject;
import playmark.arcade.ArcadeWorld;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.skeleton.GameWorld;
import playmark.skeleton.GraphObject;

/** Finds the world to play, for the kit and the grader alike, without loading any class. */
public final class WorldClassFinder {
    static final Set<String> PROVIDED_WORLDS =
            Set.of(GameWorld.class.getSimpleName(), ArcadeWorld.class.getSimpleName());

    private static final Set<String> PROVIDED_ACTORS =
            Set.of(GraphObject.class.getSimpleName(), ArcadeObject.class.getSimpleName());
    private static final String USUAL_NAME = "StudentWorld";
    private static final Pattern SPARE_COPY_NAME =
            Pattern.compile("(\\b(old|backup|copy)|Old|Backup|Copy|Debug|Fake)(?![a-z])");

    private final ClassGraph graph;

    private WorldClassFinder(ClassGraph graph) {
        this.graph = graph;
    }

    public static Result find(CompiledClasses classes) {
        return find(ClassGraph.of(classes));
    }

    /** Picks a concrete subclass of a provided world that has a constructor without parameters. */
    public static Result find(ClassGraph graph) {
        return new WorldClassFinder(graph).choose();
    }

    private Result choose() {
        List<ClassOutline> worlds = graph.classes().stream()
                .filter(type -> graph.descendsFrom(type, PROVIDED_WORLDS))
                .toList();
        if (worlds.isEmpty()) {
            return new Problem("No class extends GameWorld, so there is no game to run. Is StudentWorld.java missing?");
        }
        List<ClassOutline> concrete =
                worlds.stream().filter(type -> !type.isAbstract()).toList();
        if (concrete.isEmpty()) {
            return new Problem("Every class that extends GameWorld is abstract, so none can be made: " + names(worlds)
                    + ". Your world must not be abstract.");
        }
        List<ClassOutline> usable =
                concrete.stream().filter(ClassOutline::needsNoArguments).toList();
        if (usable.isEmpty()) {
            return new Problem("Your world needs a constructor that takes no arguments, and there is none in "
                    + names(concrete) + ".");
        }
        List<ClassOutline> chosen = likeliest(usable);
        return chosen.size() == 1
                ? new Found(chosen.get(0).name())
                : new Problem("Several classes could be your world: " + names(chosen)
                        + ". Keep one, or call just one of them " + USUAL_NAME + ".");
    }

    /** Passes over stubs and an untouched starter, then fakes and debugging aids, then earlier versions. */
    private List<ClassOutline> likeliest(List<ClassOutline> worlds) {
        List<ClassOutline> withActors =
                preferring(worlds, type -> actorsOf(type).anyMatch(actor -> !actor.isAbstract()));
        List<ClassOutline> named = preferring(
                withActors, type -> ClassOutline.simpleName(type.name()).equals(USUAL_NAME));
        List<ClassOutline> topLevel = preferring(named, type -> !type.name().contains("$"));
        List<ClassOutline> whole =
                preferring(topLevel, type -> topLevel.stream().noneMatch(other -> isMereBaseOf(type, other)));
        List<ClassOutline> roots =
                preferring(whole, type -> whole.stream().noneMatch(other -> extendsOther(type, other)));
        List<ClassOutline> namedByActors = preferring(
                roots, type -> actorsOf(type).anyMatch(actor -> actor.uses().contains(type.name())));
        return preferring(
                namedByActors, type -> !SPARE_COPY_NAME.matcher(type.name()).find());
    }

    private static List<ClassOutline> preferring(List<ClassOutline> worlds, Predicate<ClassOutline> better) {
        List<ClassOutline> kept =
                worlds.size() == 1 ? worlds : worlds.stream().filter(better).toList();
        return kept.isEmpty() ? worlds : kept;
    }

    private Stream<ClassOutline> actorsOf(ClassOutline world) {
        Set<String> needed = graph.classesNeededBy(world);
        return graph.classes().stream()
                .filter(type -> needed.contains(type.name()) && graph.descendsFrom(type, PROVIDED_ACTORS));
    }

    /** A world whose own actors need a subclass of it cannot be played without that. */
    private boolean isMereBaseOf(ClassOutline base, ClassOutline subclass) {
        return extendsOther(subclass, base) && graph.classesNeededBy(base).contains(subclass.name());
    }

    private boolean extendsOther(ClassOutline type, ClassOutline other) {
        return !type.name().equals(other.name()) && graph.lineage(type).contains(other.name());
    }

    private static String names(List<ClassOutline> types) {
        return types.stream().map(ClassOutline::name).collect(Collectors.joining(", "));
    }

    /** The world, or why there is none. */
    public sealed interface Result {}

    /** The world, by its binary name. */
    public record Found(String worldClass) implements Result {}

    /** Why no world could be chosen, in words for the student. */
    public record Problem(String message) implements Result {}
}
