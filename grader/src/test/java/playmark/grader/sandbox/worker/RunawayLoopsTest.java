package playmark.grader.sandbox.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.sandbox.replay.ScriptReplayer;

class RunawayLoopsTest {
    /** Each scenario's fault, under the usual limits. */
    private static List<String> faults(String tick, int scenarios) {
        ScriptReplayer replayer = Games.guarded(tick).replayer(WorkLimits.DEFAULT);
        var loops = new RunawayLoops(List.of());
        return Games.scripts(scenarios).stream()
                .map(script ->
                        loops.replay(replayer, script, WorkLimits.DEFAULT).fault())
                .map(fault -> fault == null ? "" : fault.reason().replaceAll("[^0-9]", ""))
                .toList();
    }

    @Test
    void aLoopThatRanAwayTwiceIsStoppedSooner() {
        assertThat(faults("while (getLevel() != 3) {}", 5))
                .containsExactly("5000000", "5000000", "200000", "", "200000");
    }

    @Test
    void anotherLoopKeepsItsFullWork() {
        assertThat(faults("while (getLevel() < 3) {}\nfor (int i = 0; i < 4_000_000; i++) {}", 4))
                .containsExactly("5000000", "5000000", "200000", "");
    }
}
