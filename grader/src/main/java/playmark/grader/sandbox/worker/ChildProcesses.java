package playmark.grader.sandbox.worker;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Starts and ends the parent's child processes. */
final class ChildProcesses {
    /** Bubblewrap dies with the thread that started it, so all are started by one that never ends. */
    private static final ScheduledThreadPoolExecutor STARTER = starter();

    private ChildProcesses() {}

    private static ScheduledThreadPoolExecutor starter() {
        var starter = new ScheduledThreadPoolExecutor(1, ChildProcesses::daemon);
        starter.setRemoveOnCancelPolicy(true);
        return starter;
    }

    /** Runs a short task after a delay, unless it is cancelled. */
    static Future<?> after(Duration delay, Runnable task) {
        return STARTER.schedule(task, delay.toMillis(), TimeUnit.MILLISECONDS);
    }

    static Thread daemon(Runnable task) {
        var thread = new Thread(task);
        thread.setDaemon(true);
        return thread;
    }

    /** Starts a command with none of our environment, which may hold secrets and JVM options. */
    static Process start(List<String> command) throws IOException {
        var builder = new ProcessBuilder(command);
        // Windows cannot load its own libraries without this one.
        builder.environment().keySet().removeIf(name -> !name.equalsIgnoreCase("SystemRoot"));
        if (!System.getProperty("os.name").startsWith("Windows")) {
            // The JVM reads its class path in the locale's encoding, and a home folder's name may have accents.
            builder.environment().put("LC_ALL", "C.UTF-8");
        }
        var started = new CompletableFuture<Process>();
        STARTER.execute(() -> {
            try {
                started.complete(builder.start());
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                started.completeExceptionally(e);
            }
        });
        try {
            return started.join();
        } catch (CompletionException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** Waits, whether or not this thread is interrupted, and says whether the process ended in time. */
    static boolean ends(Process process, long time, TimeUnit unit) {
        // Process.onExit would start threads, which a machine that limits them may refuse.
        long start = System.nanoTime();
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return process.waitFor(unit.toNanos(time) - (System.nanoTime() - start), TimeUnit.NANOSECONDS);
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Kills the JVM inside a sandbox first, so that it has gone by the time that bubblewrap has. */
    static void kill(Process process) {
        List<ProcessHandle> inside = process.isAlive() ? process.children().toList() : List.of();
        inside.forEach(ProcessHandle::destroyForcibly);
        if (inside.isEmpty() || !ends(process, 1, TimeUnit.SECONDS)) {
            process.toHandle().destroyForcibly();
        }
        ends(process, Long.MAX_VALUE, TimeUnit.NANOSECONDS);
        process.destroy();
    }

    /** Whether this JVM is on its way out, as after Ctrl-C. */
    static boolean shuttingDown() {
        try {
            Runtime.getRuntime().removeShutdownHook(daemon(() -> {}));
            return false;
        } catch (IllegalStateException inProgress) {
            return true;
        }
    }
}
