package playmark.grader.app.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.engine.Frame;
import playmark.grader.sandbox.worker.LiveTickOutcome;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.stage.Input;

class TerminalPlayTest {
    private static final String RESTORED = "\033[?25h\033[?1049l";

    @TempDir
    Path folder;

    private final ByteArrayOutputStream shown = new ByteArrayOutputStream();
    private final PrintWriter out = new PrintWriter(shown, true, StandardCharsets.UTF_8);

    private Terminal typing(String keys) throws IOException {
        var typed = new ByteArrayInputStream(keys.getBytes(StandardCharsets.UTF_8));
        var terminal = new DumbTerminal("test", "screen", typed, shown, StandardCharsets.UTF_8);
        terminal.echo(true);
        return terminal;
    }

    private LiveTickOutcome play(RunnableSolution program, String keys) throws IOException {
        try (PlaySession session = Sessions.of(program, folder);
                var play = new TerminalPlay(typing(keys), true)) {
            return play.play(session, out);
        }
    }

    @Test
    void aPausedGameTakesOneTickForEachKeyAndStep() throws IOException {
        play(Sessions.MODEL, "p\033[D\033OBN\033[15~ qn");

        assertThat(Sessions.lastGame(folder).script().inputs())
                .containsExactly(Input.press("left"), Input.press("down"), Input.NONE, Input.press("space"));
        assertThat(shown.toString(StandardCharsets.UTF_8)).contains("P pause", RESTORED);
    }

    @Test
    void aLostLifeStaysOnScreenUntilEnter() throws IOException {
        play(Sessions.MODEL, "p " + "n".repeat(39) + "   \rn");

        List<Frame> frames = Sessions.replayLastGame(Sessions.MODEL, folder).frames();
        Frame death =
                frames.stream().filter(frame -> frame.lives() == 2).findFirst().orElseThrow();
        assertThat(Sessions.lastGame(folder).script().inputs()).hasSize(death.tick() + 1);
    }

    @Test
    void aFaultAndWhatWasPrintedOutlastTheScreenAndSteerNothing() throws IOException {
        LiveTickOutcome end = play(Sessions.TROUBLED, "n\033[Ar");

        assertThat(end.fault().stack().describe()).containsExactly("W.java:8 in move");
        assertThat(end.printed()).hasSize(2);
        assertThat(shown.toString(StandardCharsets.UTF_8))
                .contains("<U+001B>[2J")
                .doesNotContain("\033[2J");
    }

    @Test
    void theTerminalIsRestoredAfterAFailureOfOurOwn() throws IOException {
        Terminal terminal = typing("");
        try (PlaySession broken = Sessions.of(new RunnableSolution(Sessions.MODEL.rewritten(), "NoSuchWorld"), folder);
                var play = new TerminalPlay(terminal, true)) {
            assertThatThrownBy(() -> play.play(broken, out)).hasMessageContaining("NoSuchWorld");
            assertThat(terminal.getAttributes().getLocalFlag(LocalFlag.ECHO)).isTrue();
        }
        assertThat(shown.toString(StandardCharsets.UTF_8)).contains(RESTORED);
    }

    @Test
    void theBoardHasALegendAndColourOnlyIfWanted() {
        try (PlaySession session = Sessions.of(Sessions.MODEL, folder)) {
            Frame frame = session.start().frames().get(0);
            List<AttributedString> plain =
                    new TerminalFrameView(Sessions.MATCH, frame, "", List.of(), false).lines(24, 80);
            List<AttributedString> coloured =
                    new TerminalFrameView(Sessions.MATCH, frame, "", List.of(), true).lines(24, 80);

            assertThat(plain.get(2).toAnsi()).isEqualTo("# ".repeat(15) + "   @ player");
            assertThat(coloured.get(2).toAnsi()).contains("\033[34m#");
            assertThat(plain).noneMatch(line -> line.toAnsi().contains("\033"));
        }
    }
}
