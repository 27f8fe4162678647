package playmark.grader.worker;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playmark.grader.replay.StudentStack;

/**
 * Ends a worker that is stuck where counted work cannot reach, such as in a loop inside the JDK. It goes by the
 * processor time that the job has had, so a busy machine does not set it off.
 */
final class Watchdog implements Runnable {
    private static final long LOOK_EVERY_MILLIS = 50;

    private final Thread watched = Thread.currentThread();
    private final Wire wire;
    private volatile @Nullable Job job;

    private record Job(Duration patience, Set<String> studentClasses) {}

    /** Watches the calling thread. */
    Watchdog(Wire wire) {
        this.wire = wire;
    }

    void begin(Duration patience, Set<String> studentClasses) {
        job = new Job(patience, studentClasses);
    }

    void end() {
        job = null;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Two jobs with the same settings are still two jobs.
    public void run() {
        Job seen = null;
        long since = -1;
        try {
            while (true) {
                Thread.sleep(LOOK_EVERY_MILLIS);
                Job now = job;
                if (now == null || now != seen) {
                    seen = now;
                    since = -1;
                } else if (since < 0) {
                    since = processorNanos();
                } else if (processorNanos() - since > now.patience.toNanos()) {
                    wire.send(new Notice.Stuck(StudentStack.studentLines(watched.getStackTrace(), now.studentClasses)));
                    Runtime.getRuntime().halt(1);
                }
            }
        } catch (InterruptedException | IOException | OutOfMemoryError e) {
            Runtime.getRuntime().halt(1);
        }
    }

    @SuppressWarnings("deprecation") // Thread.threadId() is not in Java 17.
    private long processorNanos() {
        return ManagementFactory.getThreadMXBean().getThreadCpuTime(watched.getId());
    }
}
