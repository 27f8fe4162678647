package playmark.grader.worker;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import playmark.grader.replay.Replayer;
import playmark.grader.trace.Script;
import playmark.grader.trace.TraceCodec;
import playmark.grader.unittests.TestRunner;

/** A worker process. It answers requests on its standard input until the parent closes that. */
public final class WorkerMain {
    private final Wire wire;
    private final Watchdog watchdog;
    private @Nullable Builder builder;

    WorkerMain(Wire wire) {
        this.wire = wire;
        this.watchdog = new Watchdog(wire);
    }

    /** The one argument is the worker's {@link Role}. */
    public static void main(String[] args) {
        var worker = new WorkerMain(new Wire(
                new BufferedInputStream(new FileInputStream(FileDescriptor.in)),
                new BufferedOutputStream(new FileOutputStream(FileDescriptor.out))));
        var nowhere = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        System.setIn(InputStream.nullInputStream());
        System.setOut(nowhere);
        System.setErr(nowhere);
        if (Role.valueOf(args[0]) == Role.TEST) {
            TestRunner.prepareWorker();
        }
        new Thread(worker.watchdog, "watchdog").start();
        try {
            worker.serve();
        } catch (IOException parentHasGone) {
            Runtime.getRuntime().halt(0);
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    void serve() throws IOException {
        wire.send(new Notice.Ready());
        while (true) {
            Request request = (Request) wire.receive();
            try {
                answer(request);
            } catch (RuntimeException | LinkageError | AssertionError ours) {
                watchdog.end();
                var text = new StringWriter();
                ours.printStackTrace(new PrintWriter(text));
                wire.send(new Notice.Broken(text.toString()));
            }
        }
    }

    private void answer(Request request) throws IOException {
        if (request instanceof Request.Compile compile) {
            reply(request, Set.of(), () -> builder().build(compile.main(), compile.tests()));
        } else if (request instanceof Request.Replay replay) {
            Program program = replay.program();
            var replayer = new Replayer(program.rewritten(), program.worldClass(), replay.limits());
            for (Script script : replay.scripts()) {
                reply(request, program.rewritten().byName().keySet(), () -> TraceCodec.pack(replayer.replay(script)));
            }
        } else if (request instanceof Request.Test test) {
            Set<String> classes = new HashSet<>(test.main().byName().keySet());
            classes.addAll(test.tests().byName().keySet());
            reply(request, classes, () -> TestRunner.run(test.main(), test.tests(), test.limits()));
        }
    }

    private void reply(Request request, Set<String> studentClasses, Supplier<Serializable> job) throws IOException {
        watchdog.begin(request.patience(), studentClasses);
        Serializable answer = job.get();
        watchdog.end();
        wire.send(answer);
    }

    private Builder builder() {
        if (builder == null) {
            builder = new Builder();
        }
        return builder;
    }
}
