package playmark.grader.sandbox.studenttests;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.profile.CodeLine;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.compile.CompilationOutcome;
import playmark.grader.sandbox.compile.CompileError;
import playmark.grader.sandbox.compile.SourceCompiler;
import playmark.grader.sandbox.faults.FaultPlan;
import playmark.grader.sandbox.faults.MutantGenerator;
import playmark.grader.sandbox.faults.PlantedFault;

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
        return run(main, testClasses, game -> FaultPlan.NONE, Map.of());
    }

    /** Runs the tests against the one mutant of the main code whose name has some text in it. */
    static StudentTestResults runAgainst(String mutantName, String main, String members, Map<String, String> stuck) {
        return run(
                main,
                "class GateTest {\n" + members + "}",
                game -> {
                    var generator = new MutantGenerator(game);
                    MutantGenerator.Mutant mutant = generator.all().stream()
                            .filter(each -> each.key().contains(mutantName))
                            .findFirst()
                            .orElseThrow();
                    var at = new CodeLine(
                            mutant.owner(),
                            mutant.method(),
                            mutant.details().getId().getLocation().getMethodDesc(),
                            mutant.line());
                    return new FaultPlan(
                            List.of(new PlantedFault(at, "Gate.java", "", "")),
                            List.of(generator.classFileOf(mutant)),
                            0);
                },
                stuck);
    }

    private static StudentTestResults run(
            String main, String testClasses, Function<CompiledClasses, FaultPlan> faults, Map<String, String> stuck) {
        CompiledClasses game = classes(COMPILER.compileMain(Map.of("game/Gate.java", "package game; " + main)));
        CompiledClasses tests = classes(
                COMPILER.compileTests(Map.of("game/GateTest.java", "package game; " + IMPORTS + testClasses), game));
        return StudentTestRunner.run(
                game, tests, faults.apply(game), new WorkLimits(1_000_000, 1_000_000), stuck, step -> {});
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
