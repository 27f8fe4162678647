package playmark.grader.app.cli;

import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A progress bar that redraws itself in a terminal, and is a line now and then in a log. */
final class ProgressDisplay implements AutoCloseable {
    private static final int WIDTH = 79;
    private static final int TERMINAL_MILLIS = 200;
    private static final int LOG_MILLIS = 10_000;

    private final PrintWriter err;
    private final boolean terminal = TerminalDetector.isInteractive();
    private final ProgressBar bar;
    private String drawn = "";
    private boolean finished;

    ProgressDisplay(String task, int steps, PrintWriter err) {
        this.err = err;
        this.bar = new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(steps)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(terminal ? TERMINAL_MILLIS : LOG_MILLIS)
                .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                .build();
    }

    private synchronized void draw(String line) {
        if (!line.equals(drawn)) {
            drawn = line;
            err.print(terminal ? "\r" + line : line.stripTrailing() + "\n");
            err.flush();
        }
    }

    void step() {
        bar.step();
    }

    @Override
    public void close() {
        finish();
    }

    /** Draws the bar for the last time, so that other lines can follow it. */
    void finish() {
        if (finished) {
            return;
        }
        finished = true;
        bar.close();
        if (terminal) {
            err.println();
        }
    }
}
