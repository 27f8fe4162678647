package playmark.grader.app.play;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import org.jline.terminal.Terminal;
import playmark.engine.Game;
import playmark.grader.base.read.InputException;
import playmark.grader.feedback.report.GridBoardText;
import playmark.grader.sandbox.worker.LiveTickOutcome;

/** Plays a game on a grid in the user's terminal. */
public final class TerminalPlay implements AutoCloseable {
    private final Terminal terminal;
    private final boolean colour;

    TerminalPlay(Terminal terminal, boolean colour) {
        this.terminal = terminal;
        this.colour = colour;
    }

    /** Finds the terminal and changes nothing in it yet. It throws the reason if the game cannot be played there. */
    public static TerminalPlay open(Game game, boolean colour) {
        if (!game.board().grid() || !GridBoardText.fits(game)) {
            throw new InputException(game.title() + " is not played on a grid, so it needs a browser, not --terminal");
        }
        var play = new TerminalPlay(TerminalScreen.systemTerminal(), colour);
        int rows = play.terminal.getSize().getRows();
        int needed = game.board().height() + TerminalFrameView.ROWS_BESIDE_THE_BOARD;
        if (rows > 0 && rows < needed) {
            play.close();
            throw new InputException("the terminal has " + rows + " rows, and " + game.title() + " needs " + needed);
        }
        return play;
    }

    /**
     * Plays until the player quits, and gives the last fault and the last lines printed.
     *
     * @param out standard output
     */
    public LiveTickOutcome play(PlaySession session, PrintWriter out) {
        try (var screen = new TerminalScreen(terminal, out)) {
            return new TerminalGameLoop(session, colour).play(screen, new TerminalKeyReader(terminal.reader()));
        }
    }

    @Override
    public void close() {
        try {
            terminal.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
