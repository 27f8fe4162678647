package playmark.grader.sandbox.profile;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.profile.CodeLine;
import playmark.grader.base.profile.PlayProfile;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.replay.JobSteps;
import playmark.grader.sandbox.replay.ScriptReplayer;

/** Replays scripts with probes in the solution, and gathers what ran. A JVM may use only one at a time. */
public final class PlayProfiler implements AutoCloseable {
    /** The work of so many scenarios at their limit. A solution that needs more has its longest scripts left out. */
    private static final int SCENARIOS_OF_WORK = 10;

    private final List<ReplayScript> scripts;
    private final WorkLimits limits;
    private final List<CodeLine> lines;
    private final ScriptReplayer replayer;
    private final LineTicks ticks;
    private final ActPathRecorder acts = new ActPathRecorder();
    private final FieldValueSampler fields = new FieldValueSampler();
    private final Map<String, BitSet> linesByKind = new TreeMap<>();
    private final List<PlayProfile.Played> played;
    private long workLeft;

    /** Takes the scripts that the profile is to be of. */
    public PlayProfiler(CompiledClasses rewritten, String worldClass, WorkLimits limits, List<ReplayScript> scripts) {
        var probed = new ProbedClasses(rewritten);
        this.scripts = scripts;
        this.limits = limits;
        lines = probed.lines();
        replayer = new ScriptReplayer(probed.classes(), worldClass, limits);
        ticks = new LineTicks(lines.size());
        played = new ArrayList<>(Collections.nCopies(scripts.size(), PlayProfile.Played.NOT));
        workLeft = SCENARIOS_OF_WORK * limits.workPerScenario();
    }

    public static PlayProfile profile(
            CompiledClasses rewritten,
            String worldClass,
            WorkLimits limits,
            List<ReplayScript> scripts,
            JobSteps steps) {
        try (var profiler = new PlayProfiler(rewritten, worldClass, limits, scripts)) {
            for (int index : orderOf(scripts)) {
                if (profiler.workLeft > 0 && steps.begin("script " + index)) {
                    ReplayTrace unused = profiler.record(index);
                }
            }
            return profiler.result();
        }
    }

    /** The order in which scripts must be recorded: the shortest first. */
    public static List<Integer> orderOf(List<ReplayScript> scripts) {
        return IntStream.range(0, scripts.size())
                .boxed()
                .sorted(Comparator.comparingInt(index -> scripts.get(index).mostTicks()))
                .toList();
    }

    /** Plays one of the profile's scripts. */
    public ReplayTrace record(int index) {
        if (workLeft <= 0) {
            return playUnrecorded(scripts.get(index));
        }
        ProfileProbes.reset(lines.size(), ticks);
        acts.beginReplay();
        ScriptReplayer.Measured run =
                replayer.measure(scripts.get(index), limits, acts, () -> ticks.beginTick(replayer.currentTick() + 1));
        fields.sample(ProfileProbes.objectsMade());
        played.set(
                index,
                new PlayProfile.Played(
                        ProfileProbes.collect(linesByKind),
                        ticks.ranBefore(replayer.currentTick() - 1),
                        ticks.ranSince(replayer.currentTick() - 1),
                        run.work(),
                        run.trace().fault() != null));
        workLeft -= run.work();
        return run.trace();
    }

    /** Plays any script on the same classes, which the JVM has by now compiled, and adds nothing to the profile. */
    public ReplayTrace playUnrecorded(ReplayScript script) {
        ProfileProbes.reset(lines.size(), new LineTicks(lines.size()));
        return replayer.replay(script);
    }

    public ScriptReplayer replayer() {
        return replayer;
    }

    public PlayProfile result() {
        boolean whole = played.stream().noneMatch(PlayProfile.Played::faulted);
        return new PlayProfile(lines, played, ticks.counts(), linesByKind, acts.paths(), fields.values(), whole);
    }

    /** Lets go of the solution's objects. */
    @Override
    public void close() {
        ProfileProbes.reset(0, new LineTicks(0));
    }
}
