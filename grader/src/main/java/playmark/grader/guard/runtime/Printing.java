package playmark.grader.guard.runtime;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The console of student code. It keeps nothing, and charges enough that an endless loop of prints ends quickly. */
public final class Printing {
    private static final int PRINT_COST = 100;
    private static final int CHARACTERS_PER_UNIT = 4;
    private static final int STACK_TRACE_COST = 1_000;

    private static PrintStream out = new Discarding();
    private static PrintStream err = out;
    private static InputStream in = InputStream.nullInputStream();

    private Printing() {}

    static void restart() {
        out = new Discarding();
        err = out;
        in = InputStream.nullInputStream();
    }

    public static InputStream in() {
        return in;
    }

    public static PrintStream out() {
        return out;
    }

    public static PrintStream err() {
        return err;
    }

    @Replaces(System.class)
    public static void setOut(PrintStream stream) {
        Initialisers.dependOnScenario();
        out = stream;
    }

    @Replaces(System.class)
    public static void setErr(PrintStream stream) {
        Initialisers.dependOnScenario();
        err = stream;
    }

    @Replaces(System.class)
    public static void setIn(InputStream stream) {
        Initialisers.dependOnScenario();
        in = stream;
    }

    @Replaces(value = Throwable.class, instance = true)
    public static void printStackTrace(Throwable thrown) {
        dumpStack();
    }

    @Replaces(Thread.class)
    public static void dumpStack() {
        Meter.surcharge(STACK_TRACE_COST);
    }

    private static void charge(int characters) {
        Meter.surcharge(PRINT_COST + (long) characters / CHARACTERS_PER_UNIT);
    }

    /** The commonest calls skip the encoder. Arguments are still formatted, since that may throw or change state. */
    private static final class Discarding extends PrintStream {
        Discarding() {
            super(new Sink(), false, StandardCharsets.UTF_8);
        }

        @Override
        public void print(@Nullable String text) {
            charge(text == null ? 0 : text.length());
        }

        @Override
        public void println(@Nullable String text) {
            print(text);
        }

        @Override
        public void println(@Nullable Object value) {
            print(String.valueOf(value));
        }
    }

    private static final class Sink extends OutputStream {
        @Override
        public void write(int value) {
            charge(1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            charge(length);
        }
    }
}
