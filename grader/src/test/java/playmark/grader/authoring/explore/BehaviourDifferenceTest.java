package playmark.grader.authoring.explore;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import playmark.grader.base.condition.GameEnding;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.fixtures.Faults;

class BehaviourDifferenceTest {
    private static final List<ObservedSubject> SUBJECTS = List.of(
            new ObservedSubject(ObservedSubject.Kind.ENDED, "ended", ""),
            new ObservedSubject(ObservedSubject.Kind.LIVES, "lives", ""));

    /** A digit a tick. */
    private static TraceTable lives(String ticks) {
        return new TraceTable(
                ticks.chars()
                        .mapToObj(digit -> List.<Object>of(GameEnding.NONE, digit - '0'))
                        .toList(),
                null);
    }

    private static Optional<BehaviourDifference> find(TraceTable solution, String... witnesses) {
        return BehaviourDifference.find(
                SUBJECTS,
                Arrays.stream(witnesses).map(BehaviourDifferenceTest::lives).toList(),
                solution);
    }

    @Test
    void oneTickLaterThanTheLatestOrderIsNoFaultButTwoAre() {
        assertThat(find(lives("33333222"), "33322222", "33332222")).isEmpty();
        assertThat(find(lives("33333322"), "33322222", "33332222").map(BehaviourDifference::condition))
                .contains("{lives: 2}");
    }

    @Test
    void whatWitnessesAgreeOnAfterPartingWaysIsNoEvidence() {
        assertThat(find(lives("33333333333333333"), "32222222222222222", "33333333333322222"))
                .isEmpty();
    }

    @Test
    void aGameThatTookItsWorkerKeepsTheTicksThatItNeedsToDoSo() {
        TraceTable atThree = new TraceTable(List.of(), Faults.thrown(3, "stuck"));
        TraceTable anywhere = new TraceTable(List.of(), Faults.thrown(ReplayFault.UNKNOWN_TICK, "stuck"));

        assertThat(find(atThree, "333333").map(BehaviourDifference::last)).contains(3);
        assertThat(find(anywhere, "333333").map(BehaviourDifference::last)).contains(5);
    }
}
