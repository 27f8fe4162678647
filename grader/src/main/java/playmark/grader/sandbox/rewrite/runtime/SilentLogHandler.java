package playmark.grader.sandbox.rewrite.runtime;

import java.io.OutputStream;
import java.util.logging.Formatter;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.SimpleFormatter;

/** Takes the place of {@code ConsoleHandler} and {@code StreamHandler}, which would write the real time. */
public class SilentLogHandler extends Handler {
    public SilentLogHandler() {
        this(OutputStream.nullOutputStream(), new SimpleFormatter());
    }

    public SilentLogHandler(OutputStream ignored, Formatter formatter) {
        super.setLevel(Level.INFO);
        super.setFormatter(formatter);
    }

    protected void setOutputStream(OutputStream ignored) {}

    @Override
    public void publish(LogRecord entry) {}

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
