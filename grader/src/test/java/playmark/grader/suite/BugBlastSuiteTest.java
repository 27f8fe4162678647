package playmark.grader.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.INDEPENDENT;
import static playmark.grader.fixtures.BugBlastFixtures.REFERENCE;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;
import static playmark.grader.fixtures.BugBlastFixtures.game;
import static playmark.grader.fixtures.BugBlastFixtures.grade;
import static playmark.grader.fixtures.BugBlastFixtures.score;

import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import playmark.grader.catalogue.Catalogue;
import playmark.grader.catalogue.Mistake;
import playmark.grader.catalogue.Variant;
import playmark.grader.intake.Intake;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Points;
import playmark.grader.result.Result;

class BugBlastSuiteTest {
    private static final Catalogue CATALOGUE = Catalogue.read(SUITE.assignment().requireReference());

    private static List<Check> failedScenarios(Variant variant) {
        Result result = grade(game(variant.applyTo(REFERENCE.main())));
        assertThat(result.status()).as(result.message()).isEqualTo(Result.Status.GRADED);
        return result.checksOf(Part.BEHAVIOUR).stream()
                .filter(check -> check.status() != Check.Status.PASSED)
                .toList();
    }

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
    void eachOtherOrderLosesOrderPointsAndNoOthers() {
        assertThat(CATALOGUE.orders()).hasSizeGreaterThanOrEqualTo(9);
        SoftAssertions.assertSoftly(softly -> CATALOGUE
                .orders()
                .forEach(order -> softly.assertThat(failedScenarios(order))
                        .as(order.id())
                        .extracting(Check::rule)
                        .containsOnly("world.order")));
    }

    @Test
    void eachKnownMistakeFailsItsOwnRuleAndTheMedianCostsUnderFive() {
        var softly = new SoftAssertions();
        List<Double> costs = new ArrayList<>();
        for (Mistake mistake : CATALOGUE.mistakes()) {
            List<Check> failed = failedScenarios(mistake.variant());
            softly.assertThat(failed)
                    .as(mistake.variant().id())
                    .extracting(Check::rule)
                    .contains(mistake.rule());
            costs.add(Points.sum(failed, Check::maxScore));
        }
        softly.assertAll();
        assertThat(costs.stream().sorted().toList().get(costs.size() / 2)).isLessThan(5);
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
