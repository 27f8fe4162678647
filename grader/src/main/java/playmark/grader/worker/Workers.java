package playmark.grader.worker;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import playmark.grader.compile.Classes;
import playmark.grader.trace.Fault;
import playmark.grader.trace.Limits;
import playmark.grader.trace.Script;
import playmark.grader.trace.Trace;
import playmark.grader.trace.TraceCodec;
import playmark.grader.unittests.TestRun;

/**
 * One worker of each role, for one thread of the parent. A worker that dies is tried once more, so that only a death
 * that the submission causes is held against it.
 */
public final class Workers implements AutoCloseable {
    private static final Duration COMPILE_PATIENCE = Duration.ofSeconds(20);
    private static final Duration REPLAY_PATIENCE = Duration.ofSeconds(5);
    private static final Duration TEST_PATIENCE = Duration.ofSeconds(15);

    private final Slot compiler = new Slot(Role.COMPILE, 2000);
    private final Slot replayer = new Slot(Role.REPLAY, 1000);
    /** Mockito leaves classes behind for every submission. */
    private final Slot tester = new Slot(Role.TEST, 200);

    /** Starts the workers that a replay needs, so that they boot while the caller reads its files. */
    public Workers started() {
        compiler.start();
        replayer.start();
        return this;
    }

    public Build build(Map<String, String> main, Map<String, String> tests) {
        return askOnce(
                compiler,
                new Request.Compile(main, tests, COMPILE_PATIENCE),
                Build.class,
                loss -> new Build.Failed("The compiler gave up on your code: it needs too much "
                        + (loss.stuck() ? "time" : "memory") + ". Look for very large or deeply nested expressions."));
    }

    public TestRun test(Classes main, Classes tests, Limits limits) {
        return askOnce(
                tester,
                new Request.Test(main, tests, limits, TEST_PATIENCE),
                TestRun.class,
                loss -> TestRun.notRun((loss.stuck() ? "Your tests did not finish." : "Your tests ended the program.")
                        + String.join(
                                "",
                                loss.stack().stream()
                                        .map(line -> "\n  at " + line)
                                        .toList())));
    }

    private static <T> T askOnce(Slot slot, Request request, Class<T> type, Function<Slot.Loss, T> otherwise) {
        List<T> answer = new ArrayList<>();
        Optional<Slot.Loss> loss = slot.ask(request, 1, type, answer::add);
        if (loss.isPresent() && !loss.get().stuck()) {
            loss = slot.ask(request, 1, type, answer::add);
        }
        return loss.map(otherwise).orElseGet(() -> answer.get(0));
    }

    /** Gives a trace for each script, in order. */
    public List<Trace> replay(Program program, Limits limits, List<Script> scripts) {
        List<Trace> traces = new ArrayList<>();
        int retried = -1;
        while (traces.size() < scripts.size()) {
            List<Script> left = List.copyOf(scripts.subList(traces.size(), scripts.size()));
            Optional<Slot.Loss> loss = replayer.ask(
                    new Request.Replay(program, limits, left, REPLAY_PATIENCE),
                    left.size(),
                    byte[].class,
                    packed -> traces.add(TraceCodec.unpack(packed)));
            if (loss.isPresent() && (loss.get().stuck() || retried == traces.size())) {
                traces.add(traceOf(loss.get()));
            } else {
                retried = traces.size();
            }
        }
        return traces;
    }

    private static Trace traceOf(Slot.Loss loss) {
        String reason = loss.stuck()
                ? "Your code did not come back from a call into the Java library. Is it an endless stream or search?"
                : "Your code ended the program.";
        return new Trace(List.of(), new Fault(Fault.UNKNOWN_TICK, reason, loss.stack()), Map.of());
    }

    @Override
    public void close() {
        compiler.close();
        replayer.close();
        tester.close();
    }
}
