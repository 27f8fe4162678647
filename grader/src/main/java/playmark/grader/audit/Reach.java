package playmark.grader.audit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import playmark.grader.assignment.Suite;
import playmark.grader.replay.Replayer;
import playmark.grader.trace.Limits;
import playmark.grader.trace.Trace;
import playmark.grader.unittests.ProbedGame;

/**
 * What the scenarios run of the reference.
 *
 * @param lines by scenario and then by class
 */
record Reach(Map<String, Map<String, Set<Integer>>> lines, List<ProbedGame.Gap> gaps, int branches) {
    /** Probes add jumps, which the meter may count. The reference has already passed within the real limits. */
    private static final int ROOM_FOR_PROBES = 4;

    /** Plays in this process, so the reference must first have shown in a worker that it ends. */
    static synchronized Reach measure(Reference reference, Trial trial) {
        var game = new ProbedGame(reference.built().main());
        var limits = new Limits(
                trial.limits().workPerTick() * ROOM_FOR_PROBES, trial.limits().workPerScenario() * ROOM_FOR_PROBES);
        var replayer =
                new Replayer(game.rewritten(), reference.built().program().worldClass(), limits, game::connect);
        Map<String, Map<String, Set<Integer>>> lines = new HashMap<>();
        for (Suite.Entry entry : trial.entries()) {
            Trace trace = replayer.replay(entry.scenario().script());
            if (trace.fault() != null) {
                throw new IllegalStateException("coverage probes broke " + entry.id() + ": "
                        + trace.fault().describe());
            }
            lines.put(entry.id(), game.takeLines());
        }
        return new Reach(lines, game.gaps(), game.branches());
    }

    boolean reaches(Suite.Entry entry, String owner, int line) {
        return lines.getOrDefault(entry.id(), Map.of())
                .getOrDefault(owner, Set.of())
                .contains(line);
    }

    Section section(Reference reference, Excuses excuses) {
        var keys = new Keys();
        for (ProbedGame.Gap gap : gaps) {
            String what = gap.ran() ? gap.missed() + " of " + gap.branches() + " branches" : "never runs";
            List<String> places = gap.lines().stream()
                    .map(line -> reference.placeOf(gap.owner(), line))
                    .toList();
            excuses.claim(String.join(", ", places), keys.next(gap.owner(), gap.method(), what), "no scenario reaches");
        }
        int missed = gaps.stream().mapToInt(ProbedGame.Gap::missed).sum();
        return excuses.section("Branches", (branches - missed) + " of " + branches + " reached", List.of());
    }
}
