package playmark.grader.sandbox.replay;

import java.lang.reflect.Constructor;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import playmark.engine.GameController;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.trace.LoggedReplay;
import playmark.grader.base.trace.LoggedReplayRequest;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.ScriptCursor;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.rewrite.StudentClassLoader;
import playmark.grader.sandbox.rewrite.runtime.CapturedConsole;
import playmark.grader.sandbox.rewrite.runtime.SimulatedEnvironment;
import playmark.grader.sandbox.rewrite.runtime.WorkMeter;
import playmark.skeleton.GameWorld;
import playmark.stage.Input;
import playmark.stage.Setup;
import playmark.stage.Witness;

/**
 * Replays scripts on one solution. A script's trace does not depend on what was replayed before it. The meter is
 * static, so a JVM may run only one replay at a time.
 */
public final class ScriptReplayer {
    private static final int RESERVE_BYTES = 2 << 20;

    /** Given up when memory runs out: the error's stack trace keeps the student's statics alive while it is read. */
    private static byte @Nullable [] reserve;

    private final CompiledClasses classes;
    private final String worldClass;
    private final WorkLimits limits;
    private final Consumer<ClassLoader> prepare;
    private final AtomicInteger tick = new AtomicInteger();
    private @Nullable StudentClassLoader spare;
    private int loaders;

    /** Takes classes from the rewriter, and the binary name of the world among them. */
    public ScriptReplayer(CompiledClasses rewritten, String worldClass, WorkLimits limits) {
        this(rewritten, worldClass, limits, loader -> {});
    }

    /** The same, with each new loader shown to {@code prepare} before any of its classes runs. */
    public ScriptReplayer(
            CompiledClasses rewritten, String worldClass, WorkLimits limits, Consumer<ClassLoader> prepare) {
        this.prepare = prepare;
        this.classes = rewritten;
        this.worldClass = worldClass;
        this.limits = limits;
    }

    /** Plays a script to its end, the game's end or the first fault. Only the grader's own failures are thrown. */
    public ReplayTrace replay(ReplayScript script) {
        return replay(script, limits);
    }

    /** The same, under other limits. */
    public ReplayTrace replay(ReplayScript script, WorkLimits allowed) {
        return measure(script, allowed, Witness.NONE, () -> {}).trace();
    }

    /** A trace, and the loop turns and calls that it took. */
    public record Measured(ReplayTrace trace, long work) {}

    /** Plays a script in the same way, under other limits, and tells a witness of all that the game does. */
    public Measured measure(ReplayScript script, WorkLimits allowed, Witness witness, Runnable afterFrame) {
        return play(script, new Run(new FrameRecorder(witness, afterFrame), allowed));
    }

    /** Plays a script in the same way, and gives the calls and the printing that it came to rather than the trace. */
    public LoggedReplay replayWithLog(LoggedReplayRequest request) {
        var log = new SkeletonCallLog(request.sprite(), tick::get);
        CapturedConsole.capture(SkeletonCallLog.LINES_A_TICK);
        try {
            play(request.script(), new Run(new FrameRecorder(log, log::collectPrinted), limits));
            log.collectPrinted();
        } finally {
            CapturedConsole.discard();
        }
        return log.result(studentClasses());
    }

    private Measured play(ReplayScript script, Run unstarted) {
        try (Run run = start(script.setup(), unstarted)) {
            var cursor = new ScriptCursor(script);
            while (!run.isOver()) {
                Optional<Input> input = cursor.next(run.recorder.frames());
                if (input.isEmpty()) {
                    break;
                }
                run.tick(input.get());
            }
            return new Measured(run.takeTrace(), run.limits.workPerScenario() - run.workLeft + WorkMeter.used());
        }
    }

    /** Begins a game whose input is not yet known. It must be closed before another begins. */
    public Run start(Setup setup) {
        return start(setup, new Run(new FrameRecorder(Witness.NONE, () -> {}), limits));
    }

    private Run start(Setup setup, Run run) {
        if (reserve == null) {
            reserve = new byte[RESERVE_BYTES];
        }

        run.start(setup);
        return run;
    }

    /** How many class loaders the replays so far have needed. */
    int loadersMade() {
        return loaders;
    }

    /** The tick that is being played. Any thread may ask. */
    public int currentTick() {
        return tick.get();
    }

    /** Their binary names. */
    public Set<String> studentClasses() {
        return classes.byName().keySet();
    }

    private StudentClassLoader takeLoader() {
        StudentClassLoader loader = spare;
        spare = null;
        if (loader == null) {
            loaders++;
            loader = new StudentClassLoader(classes);
            prepare.accept(loader);
        }
        return loader;
    }

    private Constructor<? extends GameWorld> constructor(StudentClassLoader loader) {
        try {
            Constructor<? extends GameWorld> constructor =
                    loader.loadClass(worldClass).asSubclass(GameWorld.class).getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor;
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(worldClass + " is not a world that can be made", e);
        }
    }

    /** A class that the JVM refuses is our doing, since javac wrote a good one, and must not cost the student points. */
    private void checkRewriting() {
        var loader = new StudentClassLoader(classes);
        for (String name : studentClasses()) {
            try {
                // Asking for the constructors verifies the class, and runs none of it.
                Constructor<?>[] unused = loader.loadClass(name).getDeclaredConstructors();
            } catch (ClassNotFoundException | VerifyError | ClassFormatError e) {
                throw new IllegalStateException("the rewritten class " + name + " is not valid", e);
            }
        }
    }

    /** One game under way. Whatever the student's code throws ends it, and becomes its fault. */
    public final class Run implements AutoCloseable {
        private final FrameRecorder recorder;
        private final WorkLimits limits;
        private long workLeft;
        private @Nullable StudentClassLoader loader;
        private @Nullable GameController controller;
        private @Nullable ReplayFault fault;

        private Run(FrameRecorder recorder, WorkLimits limits) {
            this.recorder = recorder;
            this.limits = limits;
            this.workLeft = limits.workPerScenario();
        }

        private void start(Setup setup) {
            tick.set(0);
            loader = takeLoader();
            Constructor<? extends GameWorld> constructor = constructor(loader);
            SimulatedEnvironment.restart(setup.seed());
            try {
                WorkMeter.begin(workForTick());
                controller = new GameController(constructor.newInstance(), setup, recorder::add);
                recorder.follow(controller);
                controller.start();
            } catch (Throwable thrown) {
                fail(thrown);
            }
        }

        /** Plays one tick. Does nothing once the game is over. */
        public void tick(Input input) {
            if (controller == null || controller.isOver()) {
                return;
            }
            try {
                workLeft -= WorkMeter.used();
                tick.incrementAndGet();
                WorkMeter.begin(workForTick());
                controller.tick(input);
                // The last cleanUp of a game is followed by no frame.
                FrameRecorder.throwIfStopped();
            } catch (Throwable thrown) {
                fail(thrown);
            }
        }

        private void fail(Throwable wrapped) {
            // The world may be what fills the heap.
            controller = null;
            Throwable thrown = ThrowableToFault.unwrapped(wrapped);
            if (thrown instanceof OutOfMemoryError) {
                reserve = null;
            } else if (thrown instanceof VerifyError || thrown instanceof ClassFormatError) {
                checkRewriting();
            }
            if (thrown instanceof VirtualMachineError) {
                loader = null;
            }
            var faults = new ThrowableToFault(studentClasses(), tick.get());
            fault = WorkMeter.stopped()
                    .map(stop -> faults.stopped(stop, limits, workLeft < limits.workPerTick()))
                    .orElseGet(() -> faults.thrown(thrown));
        }

        private long workForTick() {
            return Math.min(limits.workPerTick(), workLeft);
        }

        /** Whether the game has ended, or a fault has ended it. */
        public boolean isOver() {
            return controller == null || controller.isOver();
        }

        /** Gives the frames since it was last asked, and forgets them. */
        public ReplayTrace takeTrace() {
            return recorder.take(fault);
        }

        @Override
        public void close() {
            controller = null;
            spare = loader != null && loader.isAsNew() ? loader : null;
            loader = null;
            WorkMeter.begin(Long.MAX_VALUE);
            // Student code may have handed these a stream or an initialiser that holds on to its loader.
            SimulatedEnvironment.restart(0);
        }
    }
}
