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
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.replay.JobSteps;
import playmark.grader.sandbox.replay.ScriptReplayer;

/** Replays scripts with probes in the solution. */
public final class PlayProfiler {
    /** The work of so many scenarios at their limit. A solution that needs more has its longest scripts left out. */
    private static final int SCENARIOS_OF_WORK = 10;

    private PlayProfiler() {}

    public static PlayProfile profile(
            CompiledClasses rewritten,
            String worldClass,
            WorkLimits limits,
            List<ReplayScript> scripts,
            JobSteps steps) {
        var probed = new ProbedClasses(rewritten);
        List<CodeLine> lines = probed.lines();
        var replayer = new ScriptReplayer(probed.classes(), worldClass, limits);
        var acts = new ActPathRecorder();
        var ticks = new LineTicks(lines.size());
        var fields = new FieldValueSampler();
        Map<String, BitSet> linesByKind = new TreeMap<>();
        List<PlayProfile.Played> played = new ArrayList<>(Collections.nCopies(scripts.size(), PlayProfile.Played.NOT));
        long workLeft = SCENARIOS_OF_WORK * limits.workPerScenario();
        for (int index : shortestFirst(scripts)) {
            if (workLeft > 0 && steps.begin("script " + index)) {
                ProfileProbes.reset(lines.size(), ticks);
                acts.beginReplay();
                ScriptReplayer.Measured run = replayer.measure(
                        scripts.get(index), limits, acts, () -> ticks.beginTick(replayer.currentTick() + 1));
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
            }
        }
        ProfileProbes.reset(0, new LineTicks(0));
        boolean whole = played.stream().noneMatch(PlayProfile.Played::faulted);
        return new PlayProfile(lines, played, ticks.counts(), linesByKind, acts.paths(), fields.values(), whole);
    }

    private static List<Integer> shortestFirst(List<ReplayScript> scripts) {
        return IntStream.range(0, scripts.size())
                .boxed()
                .sorted(Comparator.comparingInt(index -> scripts.get(index).mostTicks()))
                .toList();
    }
}
