package playmark.grader.worker;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import playmark.grader.compile.Classes;
import playmark.grader.trace.Fault;
import playmark.grader.trace.Limits;
import playmark.grader.trace.Script;
import playmark.grader.trace.Trace;
import playmark.grader.unittests.TestRun;

/**
 * One worker of each role, for one thread of the parent at a time. What a submission does to a worker becomes part of
 * the answer; any other failure is a {@link WorkerFailure}.
 */
public final class Workers implements AutoCloseable {
    private final Slot compiler = new Slot(Role.COMPILE);
    private final Slot replayer = new Slot(Role.REPLAY);
    private final Slot tester = new Slot(Role.TEST);

    /** Starts the workers that a replay needs, so that they boot while the caller reads its files. */
    public Workers started() {
        compiler.start();
        replayer.start();
        return this;
    }

    public Build build(Map<String, String> main, Map<String, String> tests) {
        return askOnce(compiler, new Request.Compile(main, tests), Build.class, lost -> {
            boolean slow = lost.cause() == Notice.Cause.BUSY || lost.cause() == Notice.Cause.SLOW;
            return new Build.Failed("The compiler gave up on your code: it needs too much " + (slow ? "time" : "memory")
                    + ". Look for very large or deeply nested expressions.");
        });
    }

    public TestRun test(Classes main, Classes tests, Limits limits) {
        return askOnce(
                tester,
                new Request.Test(main, tests, limits),
                TestRun.class,
                lost -> TestRun.notRun(
                        new Fault(Fault.UNKNOWN_TICK, lost.cause().about("Your tests"), lost.stack()).describe()));
    }

    private static <T> T askOnce(Slot slot, Request request, Class<T> type, Function<Notice.Lost, T> otherwise) {
        List<T> answer = new ArrayList<>();
        return slot.ask(request, 1, type, answer::add).map(otherwise).orElseGet(() -> answer.get(0));
    }

    /** Gives a trace for each script, in order. */
    public List<Trace> replay(Program program, Limits limits, List<Script> scripts) {
        return new Relay(replayer, program, limits, scripts).run();
    }

    @Override
    public void close() {
        compiler.close();
        replayer.close();
        tester.close();
    }
}
