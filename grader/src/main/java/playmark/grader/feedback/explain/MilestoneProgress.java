package playmark.grader.feedback.explain;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Milestone;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.feedback.NextMilestone;

/**
 * How far a student has got with building the game.
 *
 * @param next null for a student who has built it all, whatever slips remain
 * @param horizon the place of the last milestone whose failures are worth reading now
 */
record MilestoneProgress(@Nullable NextMilestone next, int horizon) {
    static final MilestoneProgress FINISHED = new MilestoneProgress(null, Integer.MAX_VALUE);

    static MilestoneProgress of(ScenarioSuite suite, Set<String> failed) {
        List<Milestone> milestones = suite.assignment().milestones();
        int count = milestones.size();
        int[] scenarios = new int[count + 1];
        int[] passed = new int[count + 1];
        for (ScenarioSuite.Entry entry : suite.entries()) {
            int place = suite.milestoneOf(entry);
            scenarios[place]++;
            passed[place] += failed.contains(entry.id()) ? 0 : 1;
        }
        int next = 0;
        while (next < count && passed[next] == scenarios[next]) {
            next++;
        }
        // A milestone that mostly works has been built, so the student is at work on the one after it.
        int horizon = next;
        boolean unbuilt = next < count && 2 * passed[next] <= scenarios[next];
        for (int place = next + 1; place <= count; place++) {
            if (2 * passed[place] > scenarios[place]) {
                horizon = place + 1;
            }
        }
        boolean anyLater = false;
        for (int place = horizon + 1; place <= count; place++) {
            anyLater |= passed[place] < scenarios[place];
        }
        if (!anyLater && !(unbuilt && horizon == next)) {
            return FINISHED;
        }
        Milestone milestone = milestones.get(next);
        List<String> met =
                milestones.subList(0, next).stream().map(Milestone::title).toList();
        return new MilestoneProgress(
                new NextMilestone(
                        milestone.id(),
                        milestone.title(),
                        next + 1,
                        count,
                        passed[next],
                        scenarios[next],
                        met,
                        milestones.stream()
                                .skip(horizon + 1L)
                                .flatMap(later -> later.rules().stream())
                                .collect(Collectors.toSet())),
                horizon);
    }
}
