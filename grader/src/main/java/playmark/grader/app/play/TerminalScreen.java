package playmark.grader.app.play;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;
import org.jline.utils.Curses;
import org.jline.utils.Display;
import org.jline.utils.InfoCmp.Capability;
import playmark.grader.base.read.InputException;

/** A terminal that a game has taken over. It is given back as it was, however the game or the JVM ends. */
final class TerminalScreen implements AutoCloseable {
    private final Terminal terminal;
    private final PrintWriter out;
    private final Attributes before;
    private final String leave;
    private final Display display;
    private final ShutdownAction onShutdown;
    private int rows;
    private int columns;
    private boolean restored;

    /** {@code out} leads to the same terminal, and still works when JLine's own shutdown hook has closed it. */
    TerminalScreen(Terminal terminal, PrintWriter out) {
        this.terminal = terminal;
        this.out = out;
        this.before = terminal.getAttributes();
        this.leave = codes(Capability.exit_attribute_mode, Capability.cursor_normal, Capability.exit_ca_mode);
        this.display = new Display(terminal, true);
        this.onShutdown = new ShutdownAction(this::restore);
        terminal.enterRawMode();
        Attributes raw = terminal.getAttributes();
        // Ctrl-C then arrives as a key, and Ctrl-Z cannot leave the shell with our screen.
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        terminal.setAttributes(raw);
        terminal.writer().print(codes(Capability.enter_ca_mode, Capability.cursor_invisible));
    }

    /** The terminal of standard input and output, which must be able to show a game. */
    static Terminal systemTerminal() {
        try {
            Terminal terminal = TerminalBuilder.builder()
                    .system(true)
                    .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                    .dumb(false)
                    // JLine's handlers would end the JVM without its shutdown hooks.
                    .nativeSignals(false)
                    .build();
            if (terminal.getStringCapability(Capability.cursor_address) != null) {
                return terminal;
            }
            terminal.close();
            throw new InputException("--terminal cannot draw on a terminal of type '" + terminal.getType()
                    + "'. Set TERM, or leave --terminal out to play in a browser.");
        } catch (IOException | IllegalStateException none) {
            throw new InputException("--terminal needs a terminal for both input and output, not a pipe, a file or"
                    + " an IDE's console. Leave it out to play in a browser.");
        }
    }

    private String codes(Capability... capabilities) {
        return Stream.of(capabilities)
                .map(terminal::getStringCapability)
                .filter(Objects::nonNull)
                .map(Curses::tputs)
                .collect(Collectors.joining());
    }

    synchronized void draw(TerminalFrameView view) {
        if (restored) {
            return;
        }
        // A terminal that nobody has given a size says 0.
        Size told = terminal.getSize();
        Size size = told.getRows() > 0 && told.getColumns() > 0 ? told : Size.of(80, 24);
        if (size.getRows() != rows || size.getColumns() != columns) {
            rows = size.getRows();
            columns = size.getColumns();
            display.resize(size);
            display.clear();
        }
        List<AttributedString> lines = new ArrayList<>();
        for (AttributedString line : view.lines(rows, columns - 1)) {
            lines.add(line.columnSubSequence(0, columns - 1));
        }
        display.update(lines, 0);
    }

    private synchronized void restore() {
        restored = true;
        out.print(leave);
        out.flush();
    }

    @Override
    public void close() {
        onShutdown.close();
        terminal.setAttributes(before);
    }
}
