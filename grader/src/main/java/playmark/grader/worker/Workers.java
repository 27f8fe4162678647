package playmark.grader.worker;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import playmark.grader.compile.Classes;
import playmark.grader.trace.Fault;
import playmark.grader.trace.Limits;
import playmark.grader.trace.Probe;
import playmark.grader.trace.Probed;
import playmark.grader.trace.Script;
import playmark.grader.trace.Trace;
import playmark.grader.unittests.TestRun;
import playmark.stage.Input;
import playmark.stage.Setup;

/**
 * One worker of each role, for one thread of the parent at a time. What a submission does to a worker becomes part of
 * the answer; any other failure is a {@link WorkerFailure}.
 */
public final class Workers implements AutoCloseable {
    /** The test runner gives up sooner. This is for tests whose names differ from one try to the next. */
    private static final int MOST_RETRIES = 8;

    private final Slot compiler = new Slot(Role.COMPILE);
    private final Slot replayer = new Slot(Role.REPLAY);
    private final Slot tester = new Slot(Role.TEST);
    private final Patience forReplay;
    private final Patience forTests;
    private boolean frugal;

    public Workers() {
        this(Patience.REPLAY, Patience.TESTS);
    }

    Workers(Patience forReplay, Patience forTests) {
        this.forReplay = forReplay;
        this.forTests = forTests;
    }

    /** Starts the workers that a replay needs, so that they boot while the caller reads its files. */
    public Workers started() {
        compiler.start();
        replayer.start();
        return this;
    }

    /** Ends the compiler's worker after each build, so that it never holds memory beside the other two. */
    public Workers frugal() {
        frugal = true;
        return this;
    }

    public Build build(Map<String, String> main, Map<String, String> tests) {
        List<Build> answer = new ArrayList<>();
        Build build = compiler.ask(new Request.Compile(main, tests), 1, Build.class, answer::add)
                .map(Workers::compilerGaveUp)
                .orElseGet(() -> answer.get(0));
        if (frugal) {
            compiler.close();
        }
        return build;
    }

    private static Build compilerGaveUp(Notice.Lost lost) {
        if (lost.cause() == Notice.Cause.DIED || lost.cause() == Notice.Cause.BLOCKED) {
            // None of the student's code runs there.
            throw new WorkerFailure("the compiler's worker stopped");
        }
        boolean slow = lost.cause() == Notice.Cause.BUSY || lost.cause() == Notice.Cause.SLOW;
        return new Build.Failed("The compiler gave up on your code: it needs too much " + (slow ? "time" : "memory")
                + ". Look for very large or deeply nested expressions.");
    }

    /** A test that takes its worker with it fails alone: a new worker starts again, and leaves that one out. */
    public TestRun test(Classes main, Classes tests, Limits limits) {
        Map<String, String> stuck = new HashMap<>();
        Patience patience = forTests;
        while (true) {
            List<TestRun> answer = new ArrayList<>();
            var request = new Request.Test(main, tests, limits, stuck, patience);
            Notice.Lost lost =
                    tester.ask(request, 1, TestRun.class, answer::add).orElse(null);
            if (lost == null) {
                return answer.get(0);
            }
            if (lost.cause() == Notice.Cause.SLOW
                    || lost.step().isEmpty()
                    || stuck.containsKey(lost.step())
                    || stuck.size() == MOST_RETRIES) {
                return TestRun.notRun(
                        new Fault(Fault.UNKNOWN_TICK, lost.cause().about("Your tests"), lost.stack()).describe());
            }
            String line =
                    lost.stack().isEmpty() ? "" : " (" + lost.stack().get(0).replaceFirst(" in .*", "") + ")";
            stuck.put(lost.step(), lost.cause().about("it") + line);
            patience = patience.after(lost);
        }
    }

    /** Gives a trace for each script, in order. */
    public List<Trace> replay(Program program, Limits limits, List<Script> scripts) {
        return new Relay(replayer, forReplay, program, limits, scripts).run();
    }

    /** Begins a game that is played tick by tick. Any other game, live or replayed, ends it. */
    public Turn startGame(Program program, Limits limits, Setup setup) {
        return turn(new Request.Start(program, limits, setup, forReplay));
    }

    /** Plays one tick of the game that was started last, which must not be over. */
    public Turn tick(Input input) {
        return turn(new Request.Tick(input));
    }

    private Turn turn(Request request) {
        List<Turn.Packed> answer = new ArrayList<>();
        return replayer.ask(request, 1, Turn.Packed.class, answer::add)
                .map(lost -> new Turn(List.of(), true, Relay.faultOf(lost), List.of()))
                .orElseGet(() -> answer.get(0).unpack());
    }

    /** Gives an answer for each probe, in order. If one loses its worker, the rest are not tried. */
    public List<Probed> probe(Program program, Limits limits, List<Probe> probes) {
        List<Probed> answers = new ArrayList<>();
        if (!probes.isEmpty()) {
            var request = new Request.Listen(program, limits, probes, forReplay);
            var unusedLoss = replayer.ask(request, probes.size(), Probed.class, answers::add);
        }
        answers.addAll(Collections.nCopies(probes.size() - answers.size(), Probed.NOTHING));
        return answers;
    }

    /** Whether replaying up to a fault again would leave the worker as it was, and take little time. */
    public static boolean isCheapToRepeat(Fault fault) {
        return Runaways.isCounted(fault)
                || (fault.reason().startsWith("Your code threw")
                        && !fault.reason().contains("NoClassDefFoundError"));
    }

    @Override
    public void close() {
        compiler.close();
        replayer.close();
        tester.close();
    }
}
