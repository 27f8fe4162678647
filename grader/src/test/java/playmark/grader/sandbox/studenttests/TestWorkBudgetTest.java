package playmark.grader.sandbox.studenttests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import playmark.grader.sandbox.rewrite.runtime.WorkLimitError;
import playmark.grader.sandbox.rewrite.runtime.WorkMeter;

class TestWorkBudgetTest {
    @AfterEach
    void liftTheLimit() {
        WorkMeter.begin(Long.MAX_VALUE);
    }

    /** Spends all that each step is given. */
    private static List<Integer> workIn(TestWorkBudget budget, String steps) {
        budget.beginClass(steps);
        return Stream.of(steps.split(" ", -1))
                .map(step -> {
                    budget.renew(step);
                    int calls = 0;
                    try {
                        for (; ; calls++) {
                            WorkMeter.call();
                        }
                    } catch (WorkLimitError spent) {
                        return calls;
                    }
                })
                .toList();
    }

    @Test
    void testsGetATenthOfTheWorkOnceFourHaveRunAway() {
        assertThat(workIn(new TestWorkBudget(100, Map.of(), step -> {}), "a b c d e f"))
                .containsExactly(100, 100, 100, 100, 10, 10);
    }

    @Test
    void aFilledHeapCountsAsStuckButARefusedArrayDoesNot() {
        var budget = new TestWorkBudget(100, Map.of(), step -> {});
        for (int i = 0; i < 3; i++) {
            assertThat(workIn(budget, "a")).containsExactly(100);
            budget.abandoned(new OutOfMemoryError("an array is too large"));
            budget.abandoned(new OutOfMemoryError("Java heap space"));
        }
        assertThat(workIn(budget, "a")).containsExactly(0);
    }

    @Test
    void threeStuckTestsEndTheirClassAndSixEndTheRun() {
        var budget = new TestWorkBudget(100, Map.of("x", "it hung"), step -> {});
        assertThat(workIn(budget, "x a x x b")).containsExactly(0, 100, 0, 0, 0);
        assertThat(workIn(budget, "c x x")).containsExactly(100, 0, 0);
        assertThat(workIn(budget, "d x e")).containsExactly(100, 0, 0);
        assertThat(workIn(budget, "f")).containsExactly(0);
    }
}
