package playmark.grader.sandbox.worker;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.SourceLine;
import playmark.grader.base.trace.StudentStackTrace;

/** Reports a job that is stuck where counted work cannot reach, such as in a loop inside the JDK. */
final class StuckJobWatchdog {
    private static final int MOST_THREADS = 64;

    private final ThreadGroup watched = Thread.currentThread().getThreadGroup();
    private final WorkerPipe pipe;
    private volatile @Nullable Job job;
    private @Nullable Job seen;
    private @Nullable TimeoutPolicy timeout;

    /** The work for one answer. It has got on whenever its place changes. */
    record Job(TimeLimits timeLimits, Set<String> studentClasses, Supplier<Place> place) {}

    /** How far a job has got: a replay's tick, or a step of the student's tests. */
    record Place(int tick, String step) {
        static final Place UNKNOWN = new Place(ReplayFault.UNKNOWN_TICK, "");
    }

    /** Watches the calling thread and any that it starts. */
    StuckJobWatchdog(WorkerPipe pipe) {
        this.pipe = pipe;
    }

    void begin(Job next) {
        job = next;
    }

    void end() {
        job = null;
    }

    /** Returns once it has told the parent of a stuck job. It must run outside the watched threads' group. */
    void watch() throws IOException, InterruptedException {
        boolean shortOfMemory = false;
        while (true) {
            try {
                Thread.sleep(TimeoutPolicy.LOOK_EVERY_MILLIS);
                Optional<WorkerNotice.Lost> lost = check(shortOfMemory);
                if (lost.isPresent()) {
                    pipe.send(lost.get());
                    return;
                }
                shortOfMemory = false;
            } catch (OutOfMemoryError theJobs) {
                shortOfMemory = true;
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // Two jobs with the same settings are still two jobs.
    private Optional<WorkerNotice.Lost> check(boolean shortOfMemory) {
        Job now = job;
        if (now == null || now != seen) {
            seen = now;
            timeout = null;
            return Optional.empty();
        }
        Set<SourceLine> stuckLines = now.timeLimits.stuckLines();
        Place place = now.place.get();
        var look = new TimeoutPolicy.Look(
                processorMillis(),
                place,
                threads().stream().anyMatch(thread -> thread.getState() == Thread.State.RUNNABLE),
                !stuckLines.isEmpty()
                        && stack(now).innermost().filter(stuckLines::contains).isPresent());
        if (timeout == null) {
            timeout = new TimeoutPolicy(now.timeLimits, look);
            return Optional.empty();
        }
        return timeout.check(look)
                .map(cause -> shortOfMemory || WorkerRecyclePolicy.isHeapFull() ? WorkerNotice.Cause.MEMORY : cause)
                .map(cause -> new WorkerNotice.Lost(cause, place.tick, stack(now), place.step))
                .filter(lost ->
                        job == now && (lost.cause() == WorkerNotice.Cause.SLOW || place.equals(now.place.get())));
    }

    private List<Thread> threads() {
        Thread[] threads = new Thread[MOST_THREADS];
        return Arrays.asList(threads).subList(0, watched.enumerate(threads));
    }

    /** Tests run in threads of their own, so this looks for the one that is in the student's code. */
    private StudentStackTrace stack(Job now) {
        return threads().stream()
                .sorted(Comparator.comparing(Thread::getName))
                .map(thread -> StudentStackTrace.of(thread.getStackTrace(), now.studentClasses))
                .filter(stack -> !stack.lines().isEmpty())
                .findFirst()
                .orElse(StudentStackTrace.EMPTY);
    }

    private static long processorMillis() {
        return ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .map(Duration::toMillis)
                // A system that keeps no such count leaves only the clock.
                .orElseGet(() -> Duration.ofNanos(System.nanoTime()).toMillis());
    }
}
