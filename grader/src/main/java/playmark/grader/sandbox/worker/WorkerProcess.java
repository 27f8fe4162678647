package playmark.grader.sandbox.worker;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** The parent's handle on one running worker. */
final class WorkerProcess implements AutoCloseable {
    /** The worker's own watchdog counts processor time. This clock is only for a worker whose watchdog is stuck too. */
    private static final Duration BACKSTOP = Duration.ofMinutes(5);

    /** The exit statuses after SIGHUP, SIGINT and SIGTERM, and after Ctrl-C on Windows. */
    private static final Set<Integer> INTERRUPTED = Set.of(129, 130, 143, 0xC000013A);

    private static final int KILLED = 137;
    private static final int KEPT_ERROR_BYTES = 2000;

    private final Process process;
    private final WorkerPipe pipe;
    private final CompletableFuture<String> errorOutput = new CompletableFuture<>();
    private boolean ready;
    private boolean worn;
    private volatile boolean overdue;

    WorkerProcess(WorkerRole role) {
        refuseDuringShutdown();
        try {
            process = ChildProcesses.start(role.command());
        } catch (IOException | UncheckedIOException e) {
            throw new WorkerFailureException("cannot start a worker: " + e.getMessage());
        }
        pipe = new WorkerPipe(process.getInputStream(), process.getOutputStream(), WorkerPipe.End.PARENT);
        try {
            ChildProcesses.daemon(this::drainErrors).start();
        } catch (OutOfMemoryError noMoreThreads) {
            ChildProcesses.kill(process);
            throw new WorkerFailureException("cannot start a worker: " + noMoreThreads.getMessage());
        }
    }

    private static void refuseDuringShutdown() {
        if (ChildProcesses.shuttingDown()) {
            throw new WorkerFailureException("the run was interrupted");
        }
    }

    private void drainErrors() {
        try (InputStream errors = process.getErrorStream()) {
            errorOutput.complete(new String(errors.readNBytes(KEPT_ERROR_BYTES), StandardCharsets.UTF_8).strip());
            errors.transferTo(OutputStream.nullOutputStream());
        } catch (IOException closed) {
            errorOutput.complete("");
        }
    }

    /** Sends a request, once the worker has shown that it can start. */
    void send(WorkerRequest request) throws IOException {
        if (!ready) {
            try {
                receive();
            } catch (IOException e) {
                String errors = errorsAtExit();
                refuseDuringShutdown();
                throw new WorkerFailureException("a worker did not start. " + errors);
            }
            ready = true;
        }
        Future<?> backstop = backstop();
        try {
            pipe.send(request);
        } finally {
            backstop.cancel(false);
        }
    }

    /** Waits for the next reply, and throws an {@link IOException} if the worker ends first. */
    Object receive() throws IOException {
        Future<?> backstop = backstop();
        try {
            Object reply = pipe.receive();
            if (reply instanceof WorkerNotice.Worn) {
                worn = true;
                reply = pipe.receive();
            }
            if (reply instanceof WorkerNotice.Broken broken) {
                throw new WorkerFailureException("a worker failed: " + broken.stackTrace());
            }
            return reply;
        } finally {
            backstop.cancel(false);
        }
    }

    private Future<?> backstop() {
        Runnable giveUp = () -> {
            overdue = true;
            close();
        };
        return ChildProcesses.after(BACKSTOP, giveUp);
    }

    /**
     * Throws if this worker's death was not, or may not have been, the submission's doing.
     *
     * @param repeated whether another worker died of the same request, so that there will be no further try
     */
    void ruleOutTheMachine(boolean repeated) {
        String errors = errorsAtExit();
        refuseDuringShutdown();
        if (overdue) {
            throw new WorkerFailureException("a worker was silent for " + BACKSTOP.toMinutes() + " minutes");
        }
        if (INTERRUPTED.contains(process.exitValue())) {
            throw new WorkerFailureException("a worker was interrupted");
        }
        if (process.exitValue() == WorkerMain.BROKEN) {
            throw new WorkerFailureException("a worker failed: " + errors);
        }
        if (repeated && process.exitValue() == KILLED) {
            throw new WorkerFailureException("a worker was killed twice. Is the machine short of memory?");
        }
        if (repeated && errors.contains("Java Runtime Environment")) {
            throw new WorkerFailureException("a worker's JVM crashed twice: " + errors);
        }
    }

    /** Lets a dying worker finish, so that its exit status is its own. */
    private String errorsAtExit() {
        String errors = ChildProcesses.ends(process, 2, TimeUnit.SECONDS) ? errorOutput.join() : "";
        close();
        return errors;
    }

    /** Whether it has given its last answer. */
    boolean isWorn() {
        return worn;
    }

    ProcessHandle handle() {
        return process.toHandle();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    @Override
    public void close() {
        ChildProcesses.kill(process);
    }
}
