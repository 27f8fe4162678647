package playmark.grader.sandbox.studenttests;

import java.util.Map;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.compile.CompilationOutcome;
import playmark.grader.sandbox.compile.CompileError;
import playmark.grader.sandbox.compile.SourceCompiler;

/** Small submissions: some main code, and the members of one test class, which start on its line 2. */
final class SampleTestRun {
    /** Each of the three methods has two branches. */
    static final String GATE = """
            class Gate {
                static int a(int n) { return n > 0 ? 1 : 0; }
                static int b(int n) { return n > 0 ? 1 : 0; }
                static int c(int n) { return n > 0 ? 1 : 0; }
            }
            """;

    private static final String IMPORTS = "import java.util.*; import java.util.stream.*;"
            + " import org.junit.jupiter.api.*; import org.junit.jupiter.api.extension.*;"
            + " import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*;"
            + " import org.mockito.*; import org.mockito.junit.jupiter.*; import playmark.skeleton.*;"
            + " import static org.junit.jupiter.api.Assertions.*; import static org.mockito.BDDMockito.*;";
    private static final SourceCompiler COMPILER = new SourceCompiler();

    private SampleTestRun() {}

    static StudentTestResults run(String members) {
        return run(GATE, members);
    }

    static StudentTestResults run(String main, String members) {
        return runClasses(main, "class GateTest {\n" + members + "}");
    }

    static StudentTestResults runClasses(String main, String testClasses) {
        CompiledClasses game = classes(COMPILER.compileMain(Map.of("game/Gate.java", "package game; " + main)));
        CompiledClasses tests = classes(
                COMPILER.compileTests(Map.of("game/GateTest.java", "package game; " + IMPORTS + testClasses), game));
        return StudentTestRunner.run(game, tests, new WorkLimits(1_000_000, 1_000_000), Map.of(), step -> {});
    }

    /** The one result whose name has some text in it. */
    static StudentTestResults.Result result(StudentTestResults run, String name) {
        var found =
                run.tests().stream().filter(test -> test.name().contains(name)).toList();
        if (found.size() != 1) {
            throw new AssertionError("not exactly one " + name + " in " + run.tests());
        }
        return found.get(0);
    }

    private static CompiledClasses classes(CompilationOutcome compilation) {
        if (!compilation.succeeded()) {
            throw new AssertionError(CompileError.describe(compilation.errors()));
        }
        return compilation.classes();
    }
}
