package playmark.grader.worker;

import java.util.Map;
import playmark.grader.compile.Classes;
import playmark.grader.compile.Compilation;
import playmark.grader.compile.SourceCompiler;
import playmark.grader.compile.WorldFinder;
import playmark.grader.guard.Guarded;
import playmark.grader.guard.Rewriter;
import playmark.grader.guard.TooLargeException;

/** Takes a submission from sources to a program. It runs none of the student's code. */
final class Builder {
    private final SourceCompiler compiler = new SourceCompiler();

    Build build(Map<String, String> mainSources, Map<String, String> testSources) {
        Compilation main = compiler.compileMain(mainSources);
        if (!main.succeeded()) {
            return new Build.Failed("Your code does not compile:\n" + String.join("\n", main.errors()));
        }
        Classes classes = main.classes();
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
        return new Build.Built(
                classes,
                new Program(guarded.classes(), world),
                compiler.compileTests(testSources, classes),
                guarded.notes());
    }
}
