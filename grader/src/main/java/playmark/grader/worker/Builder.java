package playmark.grader.worker;

import java.util.Map;
import java.util.function.Supplier;
import playmark.grader.compile.Classes;
import playmark.grader.compile.Compilation;
import playmark.grader.compile.SourceCompiler;
import playmark.grader.compile.WorldFinder;
import playmark.grader.guard.Guarded;
import playmark.grader.guard.Rewriter;
import playmark.grader.guard.TooLargeException;

/** Takes a submission from sources to a program. It runs none of the student's code. */
public final class Builder {
    private final SourceCompiler compiler = new SourceCompiler();

    Build build(Map<String, String> mainSources, Map<String, String> testSources) {
        Compilation main = compiler.compileMain(mainSources);
        if (!main.succeeded()) {
            return new Build.Failed("Your code does not compile:\n" + String.join("\n", main.errors()));
        }
        return link(main.classes(), () -> compiler.compileTests(testSources, main.classes()));
    }

    /** Finds the world among compiled classes, and rewrites them. Tests are asked for only if that succeeds. */
    public static Build link(Classes classes, Supplier<Compilation> tests) {
        WorldFinder.Result search = WorldFinder.find(classes);
        if (search instanceof WorldFinder.Problem problem) {
            return new Build.Failed(problem.message());
        }
        String world = ((WorldFinder.Found) search).worldClass();
        Guarded guarded;
        try {
            guarded = Rewriter.rewrite(classes);
        } catch (TooLargeException e) {
            return new Build.Failed(String.valueOf(e.getMessage()));
        }
        return new Build.Built(classes, new Program(guarded.classes(), world), tests.get(), guarded.notes());
    }
}
