package playmark.grader.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import playmark.engine.Frame;
import playmark.grader.compile.Classes;
import playmark.grader.compile.Compilation;
import playmark.grader.compile.SourceCompiler;
import playmark.grader.guard.Rewriter;
import playmark.grader.trace.Limits;
import playmark.grader.trace.Script;
import playmark.grader.trace.Trace;
import playmark.stage.Input;
import playmark.stage.Setup;

/** Small worlds for tests. The members given start on line 1 of W.java, and must include {@code void tick()}. */
final class Worlds {
    static final SourceCompiler COMPILER = new SourceCompiler();
    static final Limits LIMITS = new Limits(200_000, 1_000_000);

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

    static Classes compile(String members) {
        String source = START + members.replace("void tick()", "void tick() throws InterruptedException") + END;
        Compilation compilation = COMPILER.compileMain(Map.of("W.java", source));
        assertThat(compilation.errors()).isEmpty();
        return compilation.classes();
    }

    static Replayer replayer(String members) {
        return new Replayer(Rewriter.rewrite(compile(members)).classes(), "W", LIMITS);
    }

    static Script ticks(int count) {
        return new Script(Setup.newGame(Map.of(), 7), Collections.nCopies(count, Input.NONE));
    }

    /** The status line after each tick of a replay that must not fault. */
    static List<String> said(Trace trace) {
        assertThat(trace.fault()).isNull();
        return trace.frames().stream().skip(1).map(Frame::text).toList();
    }
}
