package playmark.grader.feedback.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.grading.PlayableSolutionBuilder;

class WaitFoldingTest {
    /** By failed scenario, the rule of the one that it is folded under, or else its own. */
    private static Map<String, String> causes(int fuse, int points) {
        Map<String, String> sources = new TreeMap<>(BugBlastFixtures.REFERENCE.main());
        sources.replaceAll((path, text) ->
                text.replace("FUSE = 40", "FUSE = " + fuse).replace("POINTS = 100;", "POINTS = " + points + ";"));
        List<ReplayTrace> traces = WORKERS.replay(
                PlayableSolutionBuilder.build(WORKERS, "edited", sources),
                SUITE.assignment().limits(),
                SUITE.entries().stream().map(entry -> entry.scenario().script()).toList());
        List<FailedScenario> failures = new ArrayList<>();
        for (int i = 0; i < traces.size(); i++) {
            ScenarioSuite.Entry entry = SUITE.entries().get(i);
            ReplayTrace trace = traces.get(i);
            FailedScenario.judge(entry, trace, unknown -> Optional.empty()).ifPresent(failures::add);
        }
        Map<String, String> causes = new HashMap<>();
        for (List<FailedScenario> group : new RootCauseGrouper(SUITE, Integer.MAX_VALUE).group(failures)) {
            group.forEach(failed -> causes.put(failed.id(), group.get(0).rule()));
        }
        return causes;
    }

    @Test
    void aFailureIsFoldedUnderAnEventsRuleOnlyIfTheEventNeverCame() {
        assertThat(causes(400, 100)).containsEntry("zumi/pays-once", "sprayer.fuse");
        assertThat(causes(60, 10)).containsEntry("zumi/pays-once", "zumi.score");
    }
}
