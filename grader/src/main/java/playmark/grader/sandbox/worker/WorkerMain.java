package playmark.grader.sandbox.worker;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import playmark.grader.sandbox.studenttests.StudentTestRunner;

/** A worker process. It ends when its standard input closes, as that does however the parent ends. */
public final class WorkerMain {
    /** The exit status after a failure of our own that could not be sent as a notice. */
    static final int BROKEN = 70;

    private WorkerMain() {}

    private interface Task {
        void perform() throws IOException, InterruptedException;
    }

    /** The one argument is the worker's {@link WorkerRole}. */
    public static void main(String[] args) throws ClassNotFoundException {
        // Halting needs this class, and may have to be done with no memory left to load it.
        Class.forName("java.lang.Shutdown");
        var pipe = new WorkerPipe(
                new BufferedInputStream(new FileInputStream(FileDescriptor.in)),
                new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)),
                WorkerPipe.End.WORKER);
        var nowhere = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        System.setIn(InputStream.nullInputStream());
        System.setOut(nowhere);
        System.setErr(nowhere);

        var watchdog = new StuckJobWatchdog(pipe);
        BlockingQueue<WorkerRequest> requests = new LinkedBlockingQueue<>();
        haltAfter(() -> {
            startUnwatched(watchdog::watch);
            startUnwatched(() -> {
                while (true) {
                    requests.put((WorkerRequest) pipe.receive());
                }
            });
            var handler = new WorkerRequestHandler(pipe, watchdog);
            if (WorkerRole.valueOf(args[0]) == WorkerRole.TEST) {
                StudentTestRunner.prepareWorker();
            }
            pipe.send(new WorkerNotice.Ready());
            while (true) {
                handler.answer(requests.take());
            }
        });
    }

    private static void startUnwatched(Task task) {
        new Thread(Thread.currentThread().getThreadGroup().getParent(), () -> haltAfter(task)).start();
    }

    private static void haltAfter(Task task) {
        Runtime runtime = Runtime.getRuntime();
        try {
            task.perform();
        } catch (EOFException parentHasGone) {
            runtime.halt(0);
        } catch (IOException | InterruptedException | RuntimeException | LinkageError ours) {
            ours.printStackTrace(
                    new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8));
            runtime.halt(BROKEN);
        } finally {
            runtime.halt(1);
        }
    }
}
