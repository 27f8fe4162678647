package playmark.grader.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import playmark.grader.compile.Classes;
import playmark.grader.compile.Compilation;
import playmark.grader.compile.SourceCompiler;
import playmark.grader.guard.Rewriter;
import playmark.grader.trace.Limits;
import playmark.grader.trace.Script;
import playmark.stage.DiceScript;
import playmark.stage.Input;
import playmark.stage.Setup;

/** Tiny games whose tick is line 2 of W.java. A script's level is its index, by which a game tells scripts apart. */
final class Games {
    static final SourceCompiler COMPILER = new SourceCompiler();
    static final Limits LIMITS = new Limits(200_000, 1_000_000);
    static final String ENDLESS_STREAM = "java.util.stream.LongStream.range(0, Long.MAX_VALUE).sum();";

    private Games() {}

    static Classes compile(String tick) {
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

    static Classes classes(Compilation compilation) {
        assertThat(compilation.errors()).isEmpty();
        return compilation.classes();
    }

    static Program guarded(String tick) {
        return new Program(Rewriter.rewrite(compile(tick)).classes(), "W");
    }

    /** A game that the guard has not seen, to try the layers behind it. */
    static Program unguarded(String tick) {
        return new Program(compile(tick), "W");
    }

    static List<Script> scripts(int count) {
        return IntStream.range(0, count)
                .mapToObj(level -> new Script(
                        new Setup(Map.of(), level, 3, 7, DiceScript.NONE), Collections.nCopies(2, Input.NONE)))
                .toList();
    }
}
