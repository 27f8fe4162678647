package playmark.grader.sandbox.rewrite.runtime;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The console of student code. It charges enough that an endless loop of prints ends quickly, and the same whether it
 * keeps the text or, as it does unless asked, discards it.
 */
public final class CapturedConsole {
    private static final int PRINT_COST = 100;
    private static final int CHARACTERS_PER_UNIT = 4;
    private static final int STACK_TRACE_COST = 1_000;

    private static PrintStream out = new Console();
    private static PrintStream err = out;
    private static InputStream in = InputStream.nullInputStream();
    private static @Nullable PrintedLineBuffer printed;

    private CapturedConsole() {}

    /** Keeps what is printed until {@link #discard}, across restarts: at most so many lines for each reading. */
    public static void capture(int mostLines) {
        printed = new PrintedLineBuffer(mostLines);
    }

    /** The lines printed since the last call, long ones cut short, and then one that counts any over the cap. */
    public static List<String> takeLines() {
        return printed == null ? List.of() : printed.take();
    }

    public static void discard() {
        printed = null;
    }

    static void restart() {
        out = new Console();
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

    @ReplacesJdkMethod(System.class)
    public static void setOut(PrintStream stream) {
        StaticInitialiserHooks.dependOnScenario();
        out = stream;
    }

    @ReplacesJdkMethod(System.class)
    public static void setErr(PrintStream stream) {
        StaticInitialiserHooks.dependOnScenario();
        err = stream;
    }

    @ReplacesJdkMethod(System.class)
    public static void setIn(InputStream stream) {
        StaticInitialiserHooks.dependOnScenario();
        in = stream;
    }

    @ReplacesJdkMethod(value = Throwable.class, instance = true)
    public static void printStackTrace(Throwable thrown) {
        dumpStack();
        if (printed != null) {
            // Asking for its message or its stack could run student code, and so change the count of work.
            printed.add("(the stack trace of a " + thrown.getClass().getName() + ")\n");
        }
    }

    @ReplacesJdkMethod(Thread.class)
    public static void dumpStack() {
        WorkMeter.surcharge(STACK_TRACE_COST);
    }

    private static void charge(int characters) {
        WorkMeter.surcharge(PRINT_COST + (long) characters / CHARACTERS_PER_UNIT);
    }

    private static void keep(String text) {
        if (printed != null) {
            printed.add(text);
        }
    }

    /** The commonest calls skip the encoder. Arguments are still formatted, since that may throw or change state. */
    private static final class Console extends PrintStream {
        Console() {
            super(new Sink(), false, StandardCharsets.UTF_8);
        }

        @Override
        public void print(@Nullable String text) {
            charge(text == null ? 0 : text.length());
            keep(String.valueOf(text));
        }

        @Override
        public void println(@Nullable String text) {
            print(text);
            keep("\n");
        }

        @Override
        public void println(@Nullable Object value) {
            println(String.valueOf(value));
        }
    }

    private static final class Sink extends OutputStream {
        @Override
        public void write(int value) {
            charge(1);
            keep(Character.toString(value & 0xFF));
        }

        @Override
        public void write(byte @Nullable [] bytes, int offset, int length) {
            charge(length);
            if (printed != null && bytes != null && offset >= 0 && length >= 0 && length <= bytes.length - offset) {
                keep(new String(bytes, offset, length, StandardCharsets.UTF_8));
            }
        }
    }
}
