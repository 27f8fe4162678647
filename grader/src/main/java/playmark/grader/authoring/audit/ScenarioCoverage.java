package playmark.grader.authoring.audit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.faults.StableCodeLocations;
import playmark.grader.sandbox.replay.ScriptReplayer;
import playmark.grader.sandbox.studenttests.InstrumentedGame;

/**
 * What the scenarios run of the reference.
 *
 * @param lines by scenario and then by class
 */
record ScenarioCoverage(Map<String, Map<String, Set<Integer>>> lines, List<InstrumentedGame.Gap> gaps, int branches) {
    /** Probes add jumps, which the meter may count. The reference has already passed within the real limits. */
    private static final int ROOM_FOR_PROBES = 4;

    /** Plays in this process, so the reference must first have shown in a worker that it ends. */
    static synchronized ScenarioCoverage measure(CompiledReference reference, ScenarioTrial trial) {
        var game = new InstrumentedGame(reference.built().main());
        var limits = new WorkLimits(
                trial.limits().workPerTick() * ROOM_FOR_PROBES, trial.limits().workPerScenario() * ROOM_FOR_PROBES);
        var replayer =
                new ScriptReplayer(game.rewritten(), reference.built().program().worldClass(), limits, game::connect);
        Map<String, Map<String, Set<Integer>>> lines = new HashMap<>();
        for (ScenarioSuite.Entry entry : trial.entries()) {
            ReplayTrace trace = replayer.replay(entry.scenario().script());
            if (trace.fault() != null) {
                throw new IllegalStateException("coverage probes broke " + entry.id() + ": "
                        + trace.fault().describe());
            }
            lines.put(entry.id(), game.takeLines());
        }
        return new ScenarioCoverage(lines, game.gaps(), game.branches());
    }

    boolean reaches(ScenarioSuite.Entry entry, String owner, int line) {
        return lines.getOrDefault(entry.id(), Map.of())
                .getOrDefault(owner, Set.of())
                .contains(line);
    }

    AuditReportSection section(CompiledReference reference, AllowedSurvivors allowed) {
        var keys = new StableCodeLocations();
        for (InstrumentedGame.Gap gap : gaps) {
            String what = gap.ran() ? gap.missed() + " of " + gap.branches() + " branches" : "never runs";
            List<String> places = gap.lines().stream()
                    .map(line -> reference.placeOf(gap.owner(), line))
                    .toList();
            allowed.claim(String.join(", ", places), keys.next(gap.owner(), gap.method(), what), "no scenario reaches");
        }
        int missed = gaps.stream().mapToInt(InstrumentedGame.Gap::missed).sum();
        return allowed.section("Branches", (branches - missed) + " of " + branches + " reached", List.of());
    }
}
