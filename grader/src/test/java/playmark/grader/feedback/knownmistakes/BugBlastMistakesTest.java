package playmark.grader.feedback.knownmistakes;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.INDEPENDENT;
import static playmark.grader.fixtures.BugBlastFixtures.REFERENCE;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;
import static playmark.grader.fixtures.BugBlastFixtures.referenceWith;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.variants.CatalogueMistake;
import playmark.grader.assignment.variants.ReferenceVariant;
import playmark.grader.assignment.variants.VariantCatalogue;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.feedback.MistakeHint;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.judge.ScenarioJudge;

/** Holds Bug Blast's suite to its catalogue, and measures the naming of mistakes on a differently built solution. */
@Tag("slow")
class BugBlastMistakesTest {
    private static final VariantCatalogue CATALOGUE = SUITE.assignment().catalogue();
    private static final Map<String, String> OTHER =
            SubmissionReader.read(INDEPENDENT).main();
    private static final AnswerDeriver DERIVED = new AnswerDeriver(SUITE, null);
    private static final ReferenceAnswers STAFF = new ReferenceAnswers(SUITE, () -> DERIVED);
    private static final ScenarioSuite VISIBLE = new ScenarioSuite(
            SUITE.assignment(),
            SUITE.entries().stream().filter(entry -> !entry.scenario().hidden()).toList(),
            SUITE.revision(),
            0);
    /** In the independent solution, these two also do exactly what other known mistakes do, and are given those names. */
    private static final Map<String, Set<String>> NAMED_BY_THEIR_EFFECTS = Map.of(
            "lookup-finds-first", Set.of("sprayer-in-brick", "sprayers-stack"),
            "lookup-finds-last", Set.of("dead-stay-on-screen", "no-chain-reaction"));

    private static ReferenceAnswers kit;

    @BeforeAll
    static void recordTheKit(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve(ReferenceAnswers.FILE_NAME), STAFF.record(WORKERS));
        RecordedAnswerKey key = AnswerKeyFile.read(file, VISIBLE.entries()).orElseThrow();
        kit = new ReferenceAnswers(VISIBLE, () -> key);
    }

    private static Set<String> named(ReferenceAnswers answers, Map<String, ReplayTrace> traces) {
        return answers.name(traces, WORKERS).values().stream()
                .map(MistakeHint::id)
                .collect(Collectors.toSet());
    }

    /** All that is named with the whole suite, in a kit, or for any one scenario run by itself. */
    private static Set<String> everNamed(Map<String, ReplayTrace> traces) {
        Set<String> named = new TreeSet<>(named(STAFF, traces));
        named.addAll(named(kit, traces));
        traces.forEach((id, trace) -> {
            named.addAll(named(STAFF, Map.of(id, trace)));
            named.addAll(named(kit, Map.of(id, trace)));
        });
        return named;
    }

    private static List<ScenarioSuite.Entry> failed(MistakeWithSignature candidate) {
        return SUITE.entries().stream()
                .filter(entry -> candidate.signature().fails(entry.id()))
                .toList();
    }

    private static Map<String, String> withMistakes(Path catalogue, Map<String, String> sources, String... ids) {
        Map<String, String> edited = sources;
        for (String id : ids) {
            edited = VariantCatalogue.read(catalogue, SUITE.assignment().figures()).mistakes().stream()
                    .map(CatalogueMistake::variant)
                    .filter(variant -> variant.id().equals(id))
                    .findFirst()
                    .orElseThrow()
                    .applyTo(edited);
        }
        return edited;
    }

    @Test
    void eachKnownMistakeFailsItsOwnRuleAndTheMedianCostsUnderFive() {
        List<MistakeWithSignature> mistakes =
                DERIVED.candidates(SUITE.assignment().rules()::containsKey, WORKERS);
        assertThat(mistakes)
                .extracting(candidate -> candidate.mistake().id())
                .containsExactlyElementsOf(CATALOGUE.mistakes().stream()
                        .map(mistake -> mistake.variant().id())
                        .toList());
        assertThat(mistakes)
                .allSatisfy(candidate -> assertThat(failed(candidate))
                        .as(candidate.mistake().id())
                        .extracting(entry -> entry.rule().id())
                        .contains(candidate.rule()));
        List<Double> costs = mistakes.stream()
                .map(candidate -> PointsMath.sum(failed(candidate), ScenarioSuite.Entry::points))
                .sorted()
                .toList();
        assertThat(costs.get(costs.size() / 2)).isLessThan(5);
    }

    @Test
    void eachOtherOrderLosesOrderPointsAndNoOthersAndIsCalledNoMistake() {
        assertThat(CATALOGUE.orders()).hasSizeGreaterThanOrEqualTo(9).allSatisfy(order -> {
            Map<String, ReplayTrace> traces = Plays.of(SUITE, order.applyTo(REFERENCE.main()));
            assertThat(SUITE.entries())
                    .as(order.id())
                    .filteredOn(entry -> ScenarioJudge.judge(entry.scenario(), traces.get(entry.id()))
                            .isPresent())
                    .extracting(entry -> entry.rule().id())
                    .isNotEmpty()
                    .allMatch(rule -> rule.startsWith("world.order"));
            assertThat(everNamed(traces)).as(order.id()).isEmpty();
        });
    }

    @Test
    void nineInTenMistakesInTheIndependentSolutionAreNamedAndNoneForWhatItDoesNotDo() {
        List<ReferenceVariant> made =
                VariantCatalogue.read(INDEPENDENT, SUITE.assignment().figures()).mistakes().stream()
                        .map(CatalogueMistake::variant)
                        .toList();
        assertThat(made)
                .extracting(ReferenceVariant::id)
                .containsExactlyElementsOf(CATALOGUE.mistakes().stream()
                        .map(mistake -> mistake.variant().id())
                        .toList());
        Map<ReferenceAnswers, List<String>> missed = Map.of(STAFF, new ArrayList<>(), kit, new ArrayList<>());
        assertThat(made).allSatisfy(mistake -> {
            Map<String, ReplayTrace> traces = Plays.of(SUITE, mistake.applyTo(OTHER));
            Set<String> others = everNamed(traces);
            others.remove(mistake.id());
            assertThat(others).as(mistake.id()).isEqualTo(NAMED_BY_THEIR_EFFECTS.getOrDefault(mistake.id(), Set.of()));
            missed.forEach((answers, ids) -> {
                if (named(answers, traces).isEmpty()) {
                    ids.add(mistake.id());
                }
            });
            assertThat(FailureSignature.of(SUITE.entries(), traces).failures().keySet())
                    .as("there are symptoms exactly where the judge finds a failure, in %s", mistake.id())
                    .isNotEmpty()
                    .containsExactlyInAnyOrderElementsOf(SUITE.entries().stream()
                            .filter(entry -> ScenarioJudge.judge(entry.scenario(), traces.get(entry.id()))
                                    .isPresent())
                            .map(ScenarioSuite.Entry::id)
                            .toList());
        });
        System.out.printf(
                "Of %d mistakes, not named: %s; in a kit: %s%n", made.size(), missed.get(STAFF), missed.get(kit));
        assertThat(missed.values()).allSatisfy(ids -> assertThat(ids).hasSizeLessThanOrEqualTo(made.size() / 10));
    }

    @Test
    void nothingIsNamedForCorrectSolutionsOrTheStarter() {
        Map<String, String> starter =
                SubmissionReader.read(SUITE.assignment().starter()).main();
        assertThat(List.of(REFERENCE.main(), OTHER, starter))
                .allSatisfy(sources ->
                        assertThat(everNamed(Plays.of(SUITE, sources))).isEmpty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            StudentWorld.java | addActor(new ComplexZumi(this, x, y));               | {}
            StudentWorld.java | addActor(new Exit(this, x, y));                      | {}
            StudentWorld.java | Bonus: %6d                                           | Extra: %6d
            StudentWorld.java | decLives();                                          | ''
            Zumi.java         | ticksWaited++;                                       | ''
            Zumi.java         | world.increaseScore(points());                       | ''
            Zumi.java         | world.addActor(goodieFor(world.roll(Dice.GOODIE_KIND, this))); | ''
            Player.java       | world.addActor(new BugSprayer(world, getX(), getY())); | ''
            """)
    void codeThatIsMissingOrWrongInAnUnknownWayIsGivenNoName(String file, String find, String replacement) {
        Map<String, ReplayTrace> traces =
                Plays.of(SUITE, referenceWith(file, find, replacement).main());
        assertThat(FailureSignature.of(SUITE.entries(), traces).failures()).isNotEmpty();
        assertThat(named(STAFF, traces)).isEmpty();
        assertThat(named(kit, traces)).isEmpty();
    }

    @Test
    void twoMistakesAreEachNamedOnTheirOwnScenarios() {
        Map<String, String> names = new HashMap<>();
        STAFF.name(Plays.of(SUITE, withMistakes(INDEPENDENT, OTHER, "complex-pays-100", "no-spray-at-centre")), WORKERS)
                .forEach((scenario, mistake) -> names.put(scenario, mistake.id()));
        assertThat(names)
                .containsEntry("zumi/complex-pays", "complex-pays-100")
                .containsEntry("sprayer/reach", "no-spray-at-centre");
    }

    @Test
    void aMistakeIsNamedWhileLaterMilestonesAreMissing() {
        Map<String, String> early = referenceWith("StudentWorld.java", "addActor(new ComplexZumi(this, x, y));", "{}")
                .main();
        Map<String, ReplayTrace> traces =
                Plays.of(SUITE, withMistakes(SUITE.assignment().requireReference(), early, "zumi-one-tick-slow"));
        assertThat(named(STAFF, traces)).containsExactly("zumi-one-tick-slow");
        assertThat(named(kit, traces)).containsExactly("zumi-one-tick-slow");
    }
}
