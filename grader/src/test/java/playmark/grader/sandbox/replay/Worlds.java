package playmark.grader.sandbox.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import playmark.engine.Frame;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.compile.CompilationOutcome;
import playmark.grader.sandbox.compile.SourceCompiler;
import playmark.grader.sandbox.rewrite.BytecodeRewriter;
import playmark.stage.Input;
import playmark.stage.Setup;

/** Small worlds for tests. The members given start on line 1 of W.java, and must include {@code void tick()}. */
final class Worlds {
    static final SourceCompiler COMPILER = new SourceCompiler();
    static final WorkLimits LIMITS = new WorkLimits(200_000, 1_000_000);

    private static final String START = "import java.util.*; import java.util.function.*; import java.util.stream.*;"
            + " import java.util.concurrent.*; import java.util.random.*; import java.time.*;"
            + " import playmark.skeleton.*; class W extends GameWorld { ";
    private static final String END = """

                public GameStatus init() { return GameStatus.CONTINUE_GAME; }
                public GameStatus move() {
                    try { tick(); } catch (InterruptedException e) { throw new IllegalStateException(e); }
                    return status;
                }
                public void cleanUp() { onCleanUp.run(); }
                GameStatus status = GameStatus.CONTINUE_GAME;
                Runnable onCleanUp = () -> {};
                void say(Object... things) throws InterruptedException { setGameStatText(Arrays.deepToString(things)); }
            }
            class Thing extends GraphObject {
                Thing(GameWorld world, String sprite) { super(world, () -> sprite, 0, 0); setVisible(true); }
            }
            """;

    private Worlds() {}

    static CompiledClasses compile(String members) {
        String source = START + members.replace("void tick()", "void tick() throws InterruptedException") + END;
        CompilationOutcome compilation = COMPILER.compileMain(Map.of("W.java", source));
        assertThat(compilation.errors()).isEmpty();
        return compilation.classes();
    }

    static ScriptReplayer replayer(String members) {
        return new ScriptReplayer(BytecodeRewriter.rewrite(compile(members)).classes(), "W", LIMITS);
    }

    static ReplayScript ticks(int count) {
        return new ReplayScript(Setup.newGame(Map.of(), 7), Collections.nCopies(count, Input.NONE));
    }

    /** The status line after each tick of a replay that must not fault. */
    static List<String> said(ReplayTrace trace) {
        assertThat(trace.fault()).isNull();
        return trace.frames().stream().skip(1).map(Frame::text).toList();
    }
}
