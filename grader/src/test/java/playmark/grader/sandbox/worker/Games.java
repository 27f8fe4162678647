package playmark.grader.sandbox.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.compile.CompilationOutcome;
import playmark.grader.sandbox.compile.SourceCompiler;
import playmark.grader.sandbox.rewrite.BytecodeRewriter;
import playmark.stage.DiceScript;
import playmark.stage.Input;
import playmark.stage.Setup;

/** Tiny games whose tick is line 2 of W.java. A script's level is its index, by which a game tells scripts apart. */
final class Games {
    static final SourceCompiler COMPILER = new SourceCompiler();
    static final WorkLimits LIMITS = new WorkLimits(200_000, 1_000_000);
    static final String ENDLESS_STREAM = "java.util.stream.LongStream.range(0, Long.MAX_VALUE).sum();";

    private Games() {}

    static CompiledClasses compile(String tick) {
        return classes(COMPILER.compileMain(Map.of("W.java", """
                import playmark.skeleton.*; class W extends GameWorld { void tick() throws Exception {
                %s
                }
                public GameStatus init() { return GameStatus.CONTINUE_GAME; }
                public GameStatus move() {
                    try { tick(); } catch (Exception e) { throw new IllegalStateException(e); }
                    return GameStatus.CONTINUE_GAME;
                }
                public void cleanUp() {}
                }
                """.formatted(tick))));
    }

    static CompiledClasses classes(CompilationOutcome compilation) {
        assertThat(compilation.errors()).isEmpty();
        return compilation.classes();
    }

    static RunnableSolution guarded(String tick) {
        return new RunnableSolution(BytecodeRewriter.rewrite(compile(tick)).classes(), "W");
    }

    /** A game that the guard has not seen, to try the layers behind it. */
    static RunnableSolution unguarded(String tick) {
        return new RunnableSolution(compile(tick), "W");
    }

    static List<ReplayScript> scripts(int count) {
        return IntStream.range(0, count)
                .mapToObj(level -> new ReplayScript(
                        new Setup(Map.of(), level, 3, 7, DiceScript.NONE), Collections.nCopies(2, Input.NONE)))
                .toList();
    }
}
