package playmark.grader.sandbox.worker;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import playmark.engine.Frame;
import playmark.grader.base.profile.PlayProfile;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.ScriptCursor;
import playmark.grader.base.trace.TraceCodec;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.profile.PlayProfiler;
import playmark.stage.Shown;

/** Takes one program through its scripts, on as many workers as that needs. Nothing here outlasts the program. */
final class ReplayBatch {
    private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

    /** The parent holds all of a program's traces at once. Those above the first size share the second. */
    private static final long ORDINARY_TRACE_BYTES = 256 << 10;

    private static final long LARGE_TRACES_BYTES = 64 << 20;

    private final ReplaceableWorker worker;
    private final RunnableSolution program;
    private final WorkLimits limits;
    private final List<ReplayScript> scripts;
    private final SortedMap<Integer, ReplayTrace> traces = new TreeMap<>();
    private final RunawayCodeDetector runaways = new RunawayCodeDetector();
    private final RunawayLoops loops = new RunawayLoops(List.of());
    private TimeLimits timeLimits;
    private long room = LARGE_TRACES_BYTES;

    ReplayBatch(
            ReplaceableWorker worker,
            TimeLimits timeLimits,
            RunnableSolution program,
            WorkLimits limits,
            List<ReplayScript> scripts) {
        this.worker = worker;
        this.timeLimits = timeLimits;
        this.program = program;
        this.limits = limits;
        this.scripts = scripts;
    }

    List<ReplayTrace> run() {
        play(scripts::get, () -> runaways.verdict().isEmpty());
        runaways.verdict().ifPresent(this::giveUp);
        return List.copyOf(traces.values());
    }

    /**
     * Before {@link #run}, plays all that it can with probes in the solution, which spares a second replay. Gives the
     * profile of the chosen scripts if every replay ended by itself, and otherwise leaves the rest to be played without.
     */
    Optional<PlayProfile> profile(List<Integer> chosen) {
        List<Integer> rest = IntStream.range(0, scripts.size())
                .boxed()
                .filter(index -> !chosen.contains(index))
                .toList();
        List<ReplayScript> profiled = chosen.stream().map(scripts::get).toList();
        List<ReplayScript> others = rest.stream().map(scripts::get).toList();
        Deque<Integer> left = new ArrayDeque<>();
        PlayProfiler.orderOf(profiled).forEach(place -> left.add(chosen.get(place)));
        left.addAll(rest);
        List<PlayProfile> answer = new ArrayList<>();
        var request = new WorkerRequest.ReplayWithProbes(program, limits, profiled, others, timeLimits);
        worker.ask(request, scripts.size() + 1, Object.class, reply -> {
                    if (reply instanceof byte[] packed) {
                        int index = left.remove();
                        if (packed.length > 0) {
                            keep(index, TraceCodec.unpack(packed), packed.length);
                        }
                    } else {
                        answer.add((PlayProfile) reply);
                    }
                    return true;
                })
                .ifPresent(lost -> timeLimits = timeLimits.after(lost));
        boolean whole =
                traces.size() == scripts.size() && traces.values().stream().allMatch(ReplayTrace::endedByItself);
        return whole ? answer.stream().findFirst() : Optional.empty();
    }

    /** In an order of which every beginning is spread evenly over the suite, and so over its topics. */
    private List<Integer> unplayed() {
        return IntStream.range(0, scripts.size())
                .boxed()
                .filter(index -> !traces.containsKey(index))
                .sorted(Comparator.comparingDouble(index -> index * GOLDEN_RATIO % 1))
                .toList();
    }

    /** Plays what is left up to the fatal tick, since a scenario that is over by then can still pass. */
    private void giveUp(ReplayFault verdict) {
        List<Integer> rest = unplayed();
        if (verdict.tick() > 0) {
            play(index -> scripts.get(index).upTo(verdict.tick() - 1), () -> true);
        }
        for (int index : rest) {
            ReplayTrace start = traces.getOrDefault(index, new ReplayTrace(List.of(), verdict, Map.of()));
            boolean whole = start.fault() != null
                    || ScriptCursor.after(scripts.get(index), start.frames())
                                    .asPlayed()
                                    .inputs()
                                    .size()
                            < verdict.tick()
                    || start.frames().stream().anyMatch(Frame::endsGame);
            traces.put(index, whole ? start : new ReplayTrace(start.frames(), verdict, start.drawnBy()));
        }
    }

    private void play(IntFunction<ReplayScript> script, BooleanSupplier worthGoingOn) {
        Deque<Integer> left = new ArrayDeque<>(unplayed());
        while (!left.isEmpty() && worthGoingOn.getAsBoolean()) {
            var request = new WorkerRequest.Replay(
                    program, limits, left.stream().map(script::apply).toList(), loops.faults(), timeLimits);
            Optional<WorkerNotice.Lost> loss = worker.ask(request, left.size(), byte[].class, packed -> {
                keep(left.remove(), TraceCodec.unpack(packed), packed.length);
                return worthGoingOn.getAsBoolean();
            });
            loss.ifPresent(lost -> {
                timeLimits = timeLimits.after(lost);
                keep(left.remove(), traceOf(lost, Map.of()), 0);
            });
        }
    }

    private void keep(int index, ReplayTrace trace, int packedBytes) {
        runaways.add(trace);
        loops.add(trace);
        long size = sizeInMemory(trace, packedBytes);
        long charged = size > ORDINARY_TRACE_BYTES ? size : 0;
        if (charged > room) {
            traces.put(index, traceOf(new WorkerNotice.Lost(WorkerNotice.Cause.TOO_LARGE), trace.drawnBy()));
        } else {
            room -= charged;
            traces.put(index, trace);
        }
    }

    private static ReplayTrace traceOf(WorkerNotice.Lost lost, Map<String, Set<String>> drawnBy) {
        return new ReplayTrace(List.of(), lost.asFault("Your code"), drawnBy);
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
