package playmark.grader.sandbox.faults;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;
import playmark.engine.Frame;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.profile.CodeLine;
import playmark.grader.base.profile.PlayProfile;
import playmark.grader.base.trace.Decorations;
import playmark.grader.base.trace.FrameCopies;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.SourceLine;
import playmark.grader.base.trace.SourceQuote;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.faults.MutantGenerator.Mutant;
import playmark.grader.sandbox.replay.JobSteps;
import playmark.grader.sandbox.replay.ScriptReplayer;
import playmark.grader.sandbox.rewrite.ClassTooLargeToRewriteException;
import playmark.stage.Shown;

/**
 * Chooses the faults for a submission's tests. A fault is kept only if it changes what some scenario shows, without a
 * crash or a hang, so that an assertion can catch each one, and code that does nothing for the game gets none.
 */
public final class FaultPlanter {
    private static final int MOST_ROUNDS = 4;
    private static final int SCENARIOS_A_FAULT = 8;

    private static final int HANG_MARGIN = 100_000;

    private final Order order;
    private final MutantGenerator generator;
    private final JobSteps steps;
    private final Map<CodeLine, Integer> lineNumbers = new HashMap<>();
    private final Map<Integer, List<Frame>> usualFrames = new HashMap<>();
    private final List<Integer> variedFirst;

    /**
     * What to plant, and in what.
     *
     * @param profile what ran when the solution played the scripts
     * @param sources by path, for quoting
     */
    public record Order(
            CompiledClasses main,
            String worldClass,
            Map<String, String> sources,
            WorkLimits limits,
            List<ReplayScript> scripts,
            PlayProfile profile,
            Decorations decorations,
            int faults,
            long seed)
            implements Serializable {}

    private FaultPlanter(Order order, JobSteps steps) {
        this.order = order;
        this.steps = steps;
        this.generator = new MutantGenerator(order.main());
        order.profile().lines().forEach(line -> lineNumbers.put(line, lineNumbers.size()));
        this.variedFirst = variedFirst(order.profile().scripts());
    }

    public static FaultPlan plant(Order order, JobSteps steps) {
        return new FaultPlanter(order, steps).plant();
    }

    private FaultPlan plant() {
        // A constructor cannot be copied under another name.
        List<Mutant> left = FaultDraw.order(
                generator.all().stream()
                        .filter(mutant -> !mutant.method().startsWith("<")
                                && scenariosOf(mutant).findAny().isPresent())
                        .toList(),
                order.seed());
        List<PlantedFault> planted = new ArrayList<>();
        List<byte[]> files = new ArrayList<>();
        for (int round = 0; round < MOST_ROUNDS && !left.isEmpty() && planted.size() < order.faults(); round++) {
            List<Mutant> batch = left.stream().limit(2L * order.faults()).toList();
            left = left.subList(batch.size(), left.size());
            List<byte[]> mutated = batch.stream().map(generator::classFileOf).toList();
            Optional<ScriptReplayer> replayer = replayer(batch, mutated);
            for (int i = 0; replayer.isPresent() && i < batch.size() && planted.size() < order.faults(); i++) {
                if (shows(batch.get(i), i, replayer.get())) {
                    planted.add(describe(batch.get(i)));
                    files.add(mutated.get(i));
                }
            }
        }
        return new FaultPlan(planted, files, (left.isEmpty() ? planted.size() : order.faults()) / 2);
    }

    private Optional<ScriptReplayer> replayer(List<Mutant> batch, List<byte[]> mutated) {
        List<CodeLine> lines = batch.stream().map(FaultPlanter::lineOf).toList();
        try {
            CompiledClasses classes = SwitchableFaults.rewrite(order.main().byName(), Set.of(), lines, mutated);
            return Optional.of(new ScriptReplayer(classes, order.worldClass(), order.limits()));
        } catch (ClassTooLargeToRewriteException noRoomForCopies) {
            return Optional.empty();
        }
    }

    private boolean shows(Mutant mutant, int number, ScriptReplayer replayer) {
        for (int index : scenariosOf(mutant).limit(SCENARIOS_A_FAULT).toList()) {
            if (!steps.begin(mutant.owner() + " " + mutant.key())) {
                return false;
            }
            ReplayScript script = order.scripts().get(index);
            List<Frame> usual = usualFrames.computeIfAbsent(
                    index, unused -> replayer.replay(script).frames());
            long work = WorkLimits.beforeHanging(
                    order.profile().scripts().get(index).work(), HANG_MARGIN);
            ReplayTrace trace = FaultSwitch.with(number, () -> replayer.replay(script, new WorkLimits(work, work)));
            if (trace.fault() != null || !looksTheSame(trace.frames(), usual)) {
                return trace.fault() == null;
            }
        }
        return false;
    }

    @SuppressWarnings("ReferenceEquality") // Frames between which nothing moved share one list.
    private boolean looksTheSame(List<Frame> frames, List<Frame> usual) {
        if (frames.size() != usual.size()) {
            return false;
        }
        for (int i = 0; i < usual.size(); i++) {
            Frame frame = frames.get(i);
            Frame other = usual.get(i);
            boolean still = i > 0
                    && frame.objects() == frames.get(i - 1).objects()
                    && other.objects() == usual.get(i - 1).objects();
            if (!FrameCopies.withObjects(frame, List.of()).equals(FrameCopies.withObjects(other, List.of()))
                    || !(still || showTheSame(frame, other))) {
                return false;
            }
        }
        return true;
    }

    /** Without decorations, and without the objects' ids, which count those too. */
    private boolean showTheSame(Frame frame, Frame usual) {
        List<Shown> objects = order.decorations().leftOutOf(frame.objects());
        List<Shown> others = order.decorations().leftOutOf(usual.objects());
        boolean same = objects.size() == others.size();
        for (int i = 0; same && i < objects.size(); i++) {
            Shown one = objects.get(i);
            Shown other = others.get(i);
            same = Double.compare(one.x(), other.x()) == 0
                    && Double.compare(one.y(), other.y()) == 0
                    && one.sprite().equals(other.sprite())
                    && Objects.equals(one.pose(), other.pose());
        }
        return same;
    }

    private Stream<Integer> scenariosOf(Mutant mutant) {
        Integer line = lineNumbers.get(lineOf(mutant));
        return variedFirst.stream()
                .filter(index -> line != null
                        && order.profile().scripts().get(index).lines().get(line));
    }

    /**
     * The scenarios that end without a fault. First come a few that run every line between them, then a few more that
     * do, and so on, so that the first to run any one line differ from each other.
     */
    private static List<Integer> variedFirst(List<PlayProfile.Played> played) {
        List<Integer> left = new ArrayList<>(IntStream.range(0, played.size())
                .boxed()
                .filter(index -> !played.get(index).faulted()
                        && !played.get(index).lines().isEmpty())
                .sorted(Comparator.comparingLong(index -> played.get(index).work()))
                .toList());
        List<Integer> ordered = new ArrayList<>();
        var run = new BitSet();
        ToIntFunction<Integer> newLines = index -> {
            BitSet lines = (BitSet) played.get(index).lines().clone();
            lines.andNot(run);
            return lines.cardinality();
        };
        while (!left.isEmpty()) {
            Integer best = Collections.max(left, Comparator.comparingInt(newLines));
            if (newLines.applyAsInt(best) == 0) {
                run.clear();
            } else {
                run.or(played.get(best).lines());
                ordered.add(best);
                left.remove(best);
            }
        }
        return ordered;
    }

    private PlantedFault describe(Mutant mutant) {
        ClassNode type = generator.read(mutant.owner());
        String code = SourceQuote.lineOf(order.sources(), new SourceLine(type.sourceFile, mutant.line(), ""));
        return new PlantedFault(lineOf(mutant), type.sourceFile, FaultWording.of(mutant, type, code), code);
    }

    private static CodeLine lineOf(Mutant mutant) {
        return new CodeLine(mutant.owner(), mutant.method(), mutant.descriptor(), mutant.line());
    }
}
