package playmark.grader.worker;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The parent's handle on one running worker. */
final class WorkerProcess implements AutoCloseable {
    /** The worker's own watchdog counts processor time. This clock is only for a worker whose watchdog is stuck too. */
    private static final Duration BACKSTOP = Duration.ofMinutes(2);

    private static final int KEPT_ERROR_BYTES = 2000;
    private static final ScheduledThreadPoolExecutor CLOCK = clock();

    private final Process process;
    private final Wire wire;
    private final CompletableFuture<String> errorOutput = new CompletableFuture<>();
    private boolean ready;

    WorkerProcess(Role role) {
        var builder = new ProcessBuilder(role.command());
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"));
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new WorkerFailure("cannot start a worker: " + e.getMessage());
        }
        wire = new Wire(process.getInputStream(), process.getOutputStream());
        daemon(this::drainErrors).start();
    }

    private static ScheduledThreadPoolExecutor clock() {
        var clock = new ScheduledThreadPoolExecutor(1, WorkerProcess::daemon);
        clock.setRemoveOnCancelPolicy(true);
        return clock;
    }

    private static Thread daemon(Runnable task) {
        var thread = new Thread(task);
        thread.setDaemon(true);
        return thread;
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
    void send(Request request) throws IOException {
        if (!ready) {
            try {
                receive();
            } catch (IOException e) {
                close();
                throw new WorkerFailure("a worker did not start. " + errorOutput.join());
            }
            ready = true;
        }
        wire.send(request);
    }

    /** Waits for the next reply, and throws an {@link IOException} if the worker ends first. */
    Object receive() throws IOException {
        var backstop = CLOCK.schedule(this::close, BACKSTOP.toMillis(), TimeUnit.MILLISECONDS);
        try {
            Object reply = wire.receive();
            if (reply instanceof Notice.Broken broken) {
                close();
                throw new WorkerFailure("a worker failed: " + broken.stackTrace());
            }
            return reply;
        } finally {
            backstop.cancel(false);
        }
    }

    boolean isAlive() {
        return process.isAlive();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
