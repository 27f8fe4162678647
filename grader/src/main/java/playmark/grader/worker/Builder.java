package playmark.grader.worker;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import playmark.grader.compile.ClassGraph;
import playmark.grader.compile.Classes;
import playmark.grader.compile.Compilation;
import playmark.grader.compile.CompileError;
import playmark.grader.compile.SourceCompiler;
import playmark.grader.compile.WorldFinder;
import playmark.grader.guard.Guarded;
import playmark.grader.guard.Rewriter;
import playmark.grader.guard.TooLargeException;

/**
 * Takes a submission from sources to a program. The game is the world's file and all that it needs; any other file is
 * at most a helper of the tests. It runs none of the student's code.
 */
public final class Builder {
    private static final int MOST_NAMED = 20;

    private final SourceCompiler compiler = new SourceCompiler();

    Build build(Map<String, String> mainSources, Map<String, String> testSources) {
        Map<String, String> game = new TreeMap<>(mainSources);
        Map<String, String> rest = new TreeMap<>(mainSources);
        Compilation main = compiler.compileMain(game);
        if (!main.succeeded()) {
            ClassGraph graph = compiler.outline(game);
            if (WorldFinder.find(graph) instanceof WorldFinder.Found found
                    && game.keySet().retainAll(graph.filesNeededBy(graph.fileOf(found.worldClass())))) {
                main = compiler.compileMain(game);
            }
        }
        if (!main.succeeded()) {
            return new Build.Failed("Your code does not compile:\n" + CompileError.describe(main.errors()));
        }
        rest.keySet().removeAll(game.keySet());
        List<String> unused = List.copyOf(rest.keySet());
        rest.putAll(testSources);
        Classes classes = main.classes();
        return link(classes, unused, () -> compiler.compileTests(rest, classes));
    }

    /** Finds the game among compiled classes, and rewrites it. */
    public static Build link(Classes classes) {
        return link(classes, List.of(), () -> Compilation.NONE);
    }

    private static Build link(Classes classes, List<String> unusedSources, Supplier<Compilation> compileTests) {
        ClassGraph graph = ClassGraph.of(classes);
        WorldFinder.Result search = WorldFinder.find(graph);
        if (search instanceof WorldFinder.Problem problem) {
            return new Build.Failed(problem.message());
        }
        String world = ((WorldFinder.Found) search).worldClass();
        Set<String> needed = graph.filesNeededBy(graph.fileOf(world));
        Map<String, byte[]> game = new TreeMap<>();
        Map<String, byte[]> helpers = new TreeMap<>();
        classes.byName()
                .forEach((name, bytes) -> (needed.contains(graph.fileOf(name)) ? game : helpers).put(name, bytes));
        Guarded guarded;
        try {
            guarded = Rewriter.rewrite(new Classes(game));
        } catch (TooLargeException e) {
            return new Build.Failed(String.valueOf(e.getMessage()));
        }
        List<String> unused = new ArrayList<>(unusedSources);
        helpers.keySet().forEach(name -> unused.add(graph.fileOf(name)));
        Compilation tests = compileTests.get();
        List<String> notes = new ArrayList<>(guarded.notes());
        notes.addAll(leftOutNotes(world, unused, tests.errors()));
        if (!tests.classes().byName().isEmpty()) {
            helpers.putAll(tests.classes().byName());
            tests = new Compilation(new Classes(helpers), tests.errors());
        }
        return new Build.Built(new Classes(game), new Program(guarded.classes(), world), tests, notes);
    }

    private static List<String> leftOutNotes(String world, List<String> unused, List<CompileError> errors) {
        List<String> notes = new ArrayList<>();
        if (!unused.isEmpty()) {
            notes.add("The world that was played is " + world + ". It does not use these files, so they count for"
                    + " neither design nor coverage: " + names(unused) + ".");
        }
        if (!errors.isEmpty()) {
            List<String> broken = errors.stream().map(CompileError::path).toList();
            notes.add("These files do not compile, and were left out: "
                    + (broken.contains("") ? "the tests" : names(broken)) + ".\n" + CompileError.describe(errors));
        }
        return notes;
    }

    private static String names(Collection<String> paths) {
        List<String> names =
                paths.stream().map(CompileError::fileName).distinct().sorted().toList();
        return names.stream().limit(MOST_NAMED).collect(Collectors.joining(", "))
                + (names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more" : "");
    }
}
