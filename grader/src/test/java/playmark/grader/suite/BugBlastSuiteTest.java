package playmark.grader.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.INDEPENDENT;
import static playmark.grader.fixtures.BugBlastFixtures.REFERENCE;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;
import static playmark.grader.fixtures.BugBlastFixtures.grade;
import static playmark.grader.fixtures.BugBlastFixtures.score;

import org.junit.jupiter.api.Test;
import playmark.grader.intake.Intake;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Result;

class BugBlastSuiteTest {
    @Test
    void theReferencePassesEveryCheckAdviceIncluded() {
        Result result = grade(REFERENCE);
        assertThat(result.checks()).allMatch(check -> check.status() == Check.Status.PASSED);
        assertThat(result.score()).isEqualTo(100);
        assertThat(result.notes()).isEmpty();
    }

    @Test
    void theStarterCompilesAndScoresUnderFive() {
        Result result = grade(Intake.read(SUITE.assignment().starter()));
        assertThat(result.status()).isEqualTo(Result.Status.GRADED);
        assertThat(result.score()).isLessThan(5);
        assertThat(result.maxScore()).isEqualTo(100);
    }

    @Test
    void aSolutionWrittenFromTheHandoutAloneGetsFullBehaviourAndDesignMarks() {
        Result result = grade(Intake.read(INDEPENDENT));
        assertThat(score(result, Part.BEHAVIOUR)).isEqualTo(80);
        assertThat(score(result, Part.DESIGN)).isEqualTo(10);
    }

    @Test
    void everyRuleHasAVisibleScenarioAndSomeScenariosAreHidden() {
        assertThat(SUITE.entries().stream()
                        .filter(entry -> !entry.scenario().hidden())
                        .map(entry -> entry.rule().id()))
                .containsAll(SUITE.assignment().rules().keySet());
        assertThat(SUITE.entries()).anyMatch(entry -> entry.scenario().hidden());
    }

    @Test
    void theSuiteStaysUnderEightThousandTicks() {
        assertThat(SUITE.entries().stream()
                        .mapToInt(entry -> entry.scenario().script().inputs().size())
                        .sum())
                .isLessThan(8000);
    }
}
