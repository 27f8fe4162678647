package playmark.grader.explore;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import playmark.grader.scenario.Ending;
import playmark.grader.trace.Fault;

class BreachTest {
    private static final List<Subject> SUBJECTS =
            List.of(new Subject(Subject.Kind.ENDED, "ended", ""), new Subject(Subject.Kind.LIVES, "lives", ""));

    /** A digit a tick. */
    private static Sight lives(String ticks) {
        return new Sight(
                ticks.chars()
                        .mapToObj(digit -> List.<Object>of(Ending.NONE, digit - '0'))
                        .toList(),
                null);
    }

    private static Optional<Breach> find(Sight solution, String... witnesses) {
        return Breach.find(
                SUBJECTS, Arrays.stream(witnesses).map(BreachTest::lives).toList(), solution);
    }

    @Test
    void oneTickLaterThanTheLatestOrderIsNoFaultButTwoAre() {
        assertThat(find(lives("33333222"), "33322222", "33332222")).isEmpty();
        assertThat(find(lives("33333322"), "33322222", "33332222").map(Breach::condition))
                .contains("{lives: 2}");
    }

    @Test
    void whatWitnessesAgreeOnAfterPartingWaysIsNoEvidence() {
        assertThat(find(lives("33333333333333333"), "32222222222222222", "33333333333322222"))
                .isEmpty();
    }

    @Test
    void aGameThatTookItsWorkerKeepsTheTicksThatItNeedsToDoSo() {
        Sight atThree = new Sight(List.of(), new Fault(3, "stuck", List.of()));
        Sight anywhere = new Sight(List.of(), new Fault(Fault.UNKNOWN_TICK, "stuck", List.of()));

        assertThat(find(atThree, "333333").map(Breach::last)).contains(3);
        assertThat(find(anywhere, "333333").map(Breach::last)).contains(5);
    }
}
