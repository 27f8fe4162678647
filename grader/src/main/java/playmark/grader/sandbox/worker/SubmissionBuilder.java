package playmark.grader.sandbox.worker;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.text.Phrases;
import playmark.grader.sandbox.compile.ClassGraph;
import playmark.grader.sandbox.compile.CompilationOutcome;
import playmark.grader.sandbox.compile.CompileError;
import playmark.grader.sandbox.compile.EditWish;
import playmark.grader.sandbox.compile.SourceCompiler;
import playmark.grader.sandbox.compile.WorldClassFinder;
import playmark.grader.sandbox.faults.SwitchableFaults;
import playmark.grader.sandbox.rewrite.BytecodeRewriter;
import playmark.grader.sandbox.rewrite.ClassTooLargeToRewriteException;
import playmark.grader.sandbox.rewrite.RewrittenClasses;

/**
 * Takes a submission from sources to a program. The game is the world's file and all that it needs; any other file is
 * at most a helper of the tests. It runs none of the student's code.
 */
public final class SubmissionBuilder {
    private static final int MOST_NAMED = 20;

    private final SourceCompiler compiler = new SourceCompiler();

    BuildOutcome build(Map<String, String> mainSources, Map<String, String> testSources) {
        Map<String, String> game = new TreeMap<>(mainSources);
        Map<String, String> rest = new TreeMap<>(mainSources);
        CompilationOutcome main = compiler.compileMain(game);
        if (!main.succeeded()) {
            ClassGraph graph = compiler.outline(game);
            if (WorldClassFinder.find(graph) instanceof WorldClassFinder.Found found
                    && game.keySet().retainAll(graph.filesNeededBy(graph.fileOf(found.worldClass())))) {
                main = compiler.compileMain(game);
            }
        }
        if (!main.succeeded()) {
            return new BuildOutcome.Failed("Your code does not compile:\n" + CompileError.describe(main.errors()));
        }
        rest.keySet().removeAll(game.keySet());
        List<String> unused = List.copyOf(rest.keySet());
        rest.putAll(testSources);
        CompiledClasses classes = main.classes();
        return link(classes, unused, () -> compiler.compileTests(rest, classes));
    }

    EditedSolution buildWithEdits(Map<String, String> sources, String worldClass, EditWish wish) {
        SourceCompiler.Switched switched = compiler.compileWithEdits(sources, wish);
        try {
            return new EditedSolution(
                    new ContentHash()
                            .add(sources)
                            .add(switched.edits().toString())
                            .hex(),
                    switched.edits(),
                    new RunnableSolution(SwitchableFaults.rewrite(switched.classes()), worldClass));
        } catch (ClassTooLargeToRewriteException noRoomForEdits) {
            return new EditedSolution("", List.of(), new RunnableSolution(CompiledClasses.NONE, worldClass));
        }
    }

    /** Finds the game among compiled classes, and rewrites it. */
    public static BuildOutcome link(CompiledClasses classes) {
        return link(classes, List.of(), () -> CompilationOutcome.NONE);
    }

    private static BuildOutcome link(
            CompiledClasses classes, List<String> unusedSources, Supplier<CompilationOutcome> compileTests) {
        ClassGraph graph = ClassGraph.of(classes);
        WorldClassFinder.Result search = WorldClassFinder.find(graph);
        if (search instanceof WorldClassFinder.Problem problem) {
            return new BuildOutcome.Failed(problem.message());
        }
        String world = ((WorldClassFinder.Found) search).worldClass();
        Set<String> needed = graph.filesNeededBy(graph.fileOf(world));
        Map<String, byte[]> game = new TreeMap<>();
        Map<String, byte[]> helpers = new TreeMap<>();
        classes.byName()
                .forEach((name, bytes) -> (needed.contains(graph.fileOf(name)) ? game : helpers).put(name, bytes));
        RewrittenClasses guarded;
        try {
            guarded = BytecodeRewriter.rewrite(new CompiledClasses(game));
        } catch (ClassTooLargeToRewriteException e) {
            return new BuildOutcome.Failed(String.valueOf(e.getMessage()));
        }
        List<String> unused = new ArrayList<>(unusedSources);
        helpers.keySet().forEach(name -> unused.add(graph.fileOf(name)));
        CompilationOutcome tests = compileTests.get();
        List<String> notes = new ArrayList<>(guarded.notes());
        notes.addAll(leftOutNotes(world, unused, tests.errors()));
        if (!tests.classes().byName().isEmpty()) {
            helpers.putAll(tests.classes().byName());
            tests = new CompilationOutcome(new CompiledClasses(helpers), tests.errors());
        }
        return new BuildOutcome.Built(
                new CompiledClasses(game), new RunnableSolution(guarded.classes(), world), tests, notes);
    }

    private static List<String> leftOutNotes(String world, List<String> unused, List<CompileError> errors) {
        List<String> notes = new ArrayList<>();
        if (!unused.isEmpty()) {
            notes.add("The world that was played is " + world + ". It does not use these files, so they count for"
                    + " neither design nor tests: " + names(unused) + ".");
        }
        if (!errors.isEmpty()) {
            List<String> broken = errors.stream().map(CompileError::path).toList();
            notes.add("These files do not compile, and were left out: "
                    + (broken.contains("") ? "the tests" : names(broken)) + ".\n" + CompileError.describe(errors));
        }
        return notes;
    }

    private static String names(Collection<String> paths) {
        return Phrases.list(
                paths.stream().map(CompileError::fileName).distinct().sorted().toList(), MOST_NAMED);
    }
}
