package playmark.grader.sandbox.worker;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import playmark.engine.Frame;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.TraceCodec;
import playmark.grader.base.trace.WorkLimits;
import playmark.stage.Shown;

/** Takes one program through its scripts, on as many workers as that needs. Nothing here outlasts the program. */
final class ReplayBatch {
    private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

    /** The parent holds all of a program's traces at once. Those above the first size share the second. */
    private static final long ORDINARY_TRACE_BYTES = 256 << 10;

    private static final long LARGE_TRACES_BYTES = 64 << 20;

    private static final int SHORT_LEASH_DIVISOR = 20;

    private final ReplaceableWorker slot;
    private final RunnableSolution program;
    private final WorkLimits limits;
    private final List<ReplayScript> scripts;
    private final SortedMap<Integer, ReplayTrace> traces = new TreeMap<>();
    private final RunawayCodeDetector runaways = new RunawayCodeDetector();
    private TimeLimits patience;
    private long room = LARGE_TRACES_BYTES;

    ReplayBatch(
            ReplaceableWorker slot,
            TimeLimits patience,
            RunnableSolution program,
            WorkLimits limits,
            List<ReplayScript> scripts) {
        this.slot = slot;
        this.patience = patience;
        this.program = program;
        this.limits = limits;
        this.scripts = scripts;
    }

    List<ReplayTrace> run() {
        while (traces.size() < scripts.size()) {
            ReplayFault verdict = runaways.verdict().orElse(null);
            if (verdict == null) {
                play(unplayed(), scripts::get, limits, () -> runaways.verdict().isEmpty());
            } else if (runaways.areAllCounted()) {
                tryOnAShortLeash(verdict);
            } else {
                giveUp(verdict);
            }
        }
        return List.copyOf(traces.values());
    }

    /** In an order of which every beginning is spread evenly over the suite, and so over its topics. */
    private List<Integer> unplayed() {
        return IntStream.range(0, scripts.size())
                .boxed()
                .filter(index -> !traces.containsKey(index))
                .sorted(Comparator.comparingDouble(index -> index * GOLDEN_RATIO % 1))
                .toList();
    }

    /** Counted work can be cut cheaply. If any scenario gets past the fatal tick, those cut get their full try. */
    private void tryOnAShortLeash(ReplayFault verdict) {
        List<Integer> rest = unplayed();
        var leash = new WorkLimits(limits.workPerTick() / SHORT_LEASH_DIVISOR, limits.workPerScenario());
        BooleanSupplier stands = () -> runaways.areAllCounted() && !runaways.hasGotTo(verdict.tick());
        play(rest, scripts::get, leash, stands);
        for (int index : rest) {
            traces.computeIfPresent(index, (key, trace) -> {
                if (!RunawayCodeDetector.isOutOfWork(trace)) {
                    return trace;
                }
                return stands.getAsBoolean() ? new ReplayTrace(trace.frames(), verdict, trace.drawnBy()) : null;
            });
        }
    }

    /** Plays what is left up to the fatal tick, since a scenario that is over by then can still pass. */
    private void giveUp(ReplayFault verdict) {
        List<Integer> rest = unplayed();
        if (verdict.tick() > 0) {
            play(rest, index -> scripts.get(index).upTo(verdict.tick() - 1), limits, () -> true);
        }
        for (int index : rest) {
            ReplayTrace start = traces.getOrDefault(index, new ReplayTrace(List.of(), verdict, Map.of()));
            boolean whole = start.fault() != null
                    || scripts.get(index).inputs().size() < verdict.tick()
                    || start.frames().stream().anyMatch(Frame::endsGame);
            traces.put(index, whole ? start : new ReplayTrace(start.frames(), verdict, start.drawnBy()));
        }
    }

    private void play(
            List<Integer> indexes, IntFunction<ReplayScript> script, WorkLimits allowed, BooleanSupplier worthGoingOn) {
        Deque<Integer> left = new ArrayDeque<>(indexes);
        while (!left.isEmpty() && worthGoingOn.getAsBoolean()) {
            var request = new WorkerRequest.Replay(
                    program, allowed, left.stream().map(script::apply).toList(), patience);
            Optional<WorkerNotice.Lost> loss = slot.ask(request, left.size(), byte[].class, packed -> {
                traces.put(left.remove(), accept(packed, allowed.equals(limits)));
                return worthGoingOn.getAsBoolean();
            });
            loss.ifPresent(lost -> traces.put(left.remove(), accept(lost)));
        }
    }

    private ReplayTrace accept(byte[] packed, boolean fullTry) {
        ReplayTrace trace = TraceCodec.unpack(packed);
        runaways.addProgress(trace);
        if (fullTry || !RunawayCodeDetector.isOutOfWork(trace)) {
            runaways.addFault(trace);
        }
        long size = sizeInMemory(trace, packed.length);
        if (size > ORDINARY_TRACE_BYTES) {
            if (size > room) {
                return new ReplayTrace(
                        List.of(), faultOf(new WorkerNotice.Lost(WorkerNotice.Cause.TOO_LARGE)), trace.drawnBy());
            }
            room -= size;
        }
        return trace;
    }

    private ReplayTrace accept(WorkerNotice.Lost lost) {
        ReplayFault fault = faultOf(lost);
        runaways.addLoss(fault);
        patience = patience.after(lost);
        return new ReplayTrace(List.of(), fault, Map.of());
    }

    static ReplayFault faultOf(WorkerNotice.Lost lost) {
        return new ReplayFault(lost.tick(), lost.cause().about("Your code"), lost.stack());
    }

    @SuppressWarnings("ReferenceEquality") // Frames between which nothing moved share one list.
    private static long sizeInMemory(ReplayTrace trace, int packedBytes) {
        long size = 2L * packedBytes;
        List<Shown> before = List.of();
        for (Frame frame : trace.frames()) {
            size += frame.objects() == before
                    ? 0
                    : (long) Integer.BYTES * frame.objects().size();
            before = frame.objects();
        }
        return size;
    }
}
