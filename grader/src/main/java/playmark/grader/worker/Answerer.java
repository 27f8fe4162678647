package playmark.grader.worker;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Serializable;
import java.io.StringWriter;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import playmark.grader.replay.Replayer;
import playmark.grader.trace.Fault;
import playmark.grader.trace.Probe;
import playmark.grader.trace.Script;
import playmark.grader.trace.Trace;
import playmark.grader.trace.TraceCodec;
import playmark.grader.unittests.TestRun;
import playmark.grader.unittests.TestRunner;

/** Does what a worker is asked, under its watchdog. */
final class Answerer {
    private final Wire wire;
    private final Watchdog watchdog;
    private @Nullable Builder builder;
    private @Nullable LiveGame live;
    private boolean used;

    Answerer(Wire wire, Watchdog watchdog) {
        this.wire = wire;
        this.watchdog = watchdog;
    }

    void answer(Request request) throws IOException {
        try {
            if (live != null && !(request instanceof Request.Tick)) {
                live.close();
                live = null;
            }
            if (request instanceof Request.Compile compile) {
                var job = new Watchdog.Job(Patience.COMPILE, Set.of(), () -> Watchdog.Place.UNKNOWN);
                send(watched(job, () -> builder().build(compile.main(), compile.tests())), isWorn());
            } else if (request instanceof Request.Replay replay) {
                replay(replay);
            } else if (request instanceof Request.Listen listen) {
                listen(listen);
            } else if (request instanceof Request.Test test) {
                test(test);
            } else if (request instanceof Request.Start start) {
                live = new LiveGame(start);
                step(live, live::start);
            } else if (request instanceof Request.Tick tick) {
                LiveGame game = Objects.requireNonNull(live, "the worker that held the game has ended");
                step(game, () -> game.tick(tick.input()));
            }
        } catch (OutOfMemoryError | StackOverflowError e) {
            wire.send(new Notice.Lost(Notice.Cause.MEMORY));
        } catch (Wire.TooLargeException e) {
            wire.send(new Notice.Lost(Notice.Cause.TOO_LARGE));
        } catch (RuntimeException | LinkageError | AssertionError ours) {
            var text = new StringWriter();
            ours.printStackTrace(new PrintWriter(text));
            wire.send(new Notice.Broken(text.toString()));
        }
    }

    private void replay(Request.Replay request) throws IOException {
        Program program = request.program();
        Set<String> classes = program.rewritten().byName().keySet();
        var replayer = new Replayer(program.rewritten(), program.worldClass(), request.limits());
        int left = request.scripts().size();
        boolean overflowed = false;
        for (Script script : request.scripts()) {
            var inputs = new WatchedInputs(script.inputs());
            var job = new Watchdog.Job(request.patience(), classes, inputs::place);
            Trace trace = watched(job, () -> replayer.replay(new Script(script.setup(), inputs)));
            boolean ranOut = Runaways.isOutOfMemory(trace) && Wear.hasHeapRunOut();
            overflowed |=
                    trace.fault() != null && mayHaveBrokenAClass(trace.fault().reason());
            left--;
            send(TraceCodec.pack(trace), ranOut || (left == 0 && (overflowed || isWorn())));
            if (ranOut) {
                return;
            }
        }
    }

    /** A fault may have left this JVM unfit for the next game, and a player can afford a new one. */
    private void step(LiveGame game, Supplier<Turn> work) throws IOException {
        Turn turn = watched(game.job(), work);
        send(turn.pack(), turn.fault() != null);
    }

    private void listen(Request.Listen request) throws IOException {
        Program program = request.program();
        var replayer = new Replayer(program.rewritten(), program.worldClass(), request.limits());
        int left = request.probes().size();
        for (Probe probe : request.probes()) {
            var inputs = new WatchedInputs(probe.script().inputs());
            var job = new Watchdog.Job(
                    request.patience(), program.rewritten().byName().keySet(), inputs::place);
            var watchedProbe = new Probe(new Script(probe.script().setup(), inputs), probe.sprite());
            left--;
            send(watched(job, () -> replayer.probe(watchedProbe)), left == 0 && isWorn());
        }
    }

    private void test(Request.Test request) throws IOException {
        Set<String> classes = new HashSet<>(request.main().byName().keySet());
        classes.addAll(request.tests().byName().keySet());
        var place = new AtomicReference<>(Watchdog.Place.UNKNOWN);
        TestRun run = watched(
                new Watchdog.Job(request.patience(), classes, place::get),
                () -> TestRunner.run(
                        request.main(),
                        request.tests(),
                        request.limits(),
                        request.stuck(),
                        step -> place.set(new Watchdog.Place(Fault.UNKNOWN_TICK, step))));
        send(run, run.tests().stream().anyMatch(test -> mayHaveBrokenAClass(test.message())) || Wear.isWorn());
    }

    /** A library's class that was first used on a full stack stays unusable, for the next submission too. */
    private static boolean mayHaveBrokenAClass(String failure) {
        return failure.contains("StackOverflowError") || failure.contains("NoClassDefFoundError");
    }

    /** Looking costs class loading, which a run that asks only once need not wait for. */
    private boolean isWorn() {
        boolean look = used
                || Runtime.getRuntime().totalMemory() > Runtime.getRuntime().maxMemory() / 2;
        used = true;
        return look && Wear.isWorn();
    }

    private <T> T watched(Watchdog.Job job, Supplier<T> work) {
        watchdog.begin(job);
        try {
            return work.get();
        } finally {
            watchdog.end();
            // Student code may have interrupted this thread.
            var unused = Thread.interrupted();
        }
    }

    private void send(Serializable answer, boolean worn) throws IOException {
        if (worn) {
            wire.send(new Notice.Worn());
        }
        wire.send(answer);
    }

    private Builder builder() {
        if (builder == null) {
            builder = new Builder();
        }
        return builder;
    }
}
