package playmark.grader.assignment.designrules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.profile.PlayProfile;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.result.ScoredCheck.Status;
import playmark.stage.Ids;

class DesignCheckerTest {
    @Test
    void rulesThatDoNotDivideThePointsStillAddUpToThem() {
        assertThat(PointsMath.sum(DesignChecker.skipped(SampleSolution.RULES, 0.07, ""), ScoredCheck::maxScore))
                .isEqualTo(0.07);
    }

    @Test
    void rulesSharePointsByWeightWhetherRunOrSkipped() {
        List<ScoredCheck> skipped = DesignChecker.skipped(SampleSolution.RULES, 20, "It did not compile.");
        assertThat(skipped)
                .extracting(ScoredCheck::id, ScoredCheck::maxScore)
                .containsExactly(
                        tuple("design/base", 4.0),
                        tuple("design/own-class", 4.0),
                        tuple("design/zumi", 3.0),
                        tuple("design/bricks", 2.0),
                        tuple("design/goodies", 3.0),
                        tuple("design/fields", 4.0),
                        tuple("design/timed", 0.0),
                        tuple("design/collections", 0.0),
                        tuple("design/casts", 0.0));
        assertThat(skipped)
                .extracting(ScoredCheck::part, ScoredCheck::status, ScoredCheck::score, ScoredCheck::message)
                .containsOnly(tuple(RubricPart.DESIGN, Status.SKIPPED, 0.0, "It did not compile."));
        assertThat(new SampleSolution().checks().values())
                .extracting(ScoredCheck::score)
                .containsExactly(2.0, 2.0, 1.5, 1.0, 1.5, 2.0, 0.0, 0.0, 0.0);
    }

    @Test
    void classesThatDrawNothingEarnNothing() {
        assertThat(new SampleSolution().seeingOnly().checks().values())
                .hasSize(9)
                .extracting(ScoredCheck::status, ScoredCheck::score)
                .containsOnly(tuple(Status.FAILED, 0.0));
    }

    @Test
    void aDrawerThatIsNotTheStudentsIsNoEvidence() {
        var drawnBy = Map.of("player", Set.of(SampleSolution.class.getName()));
        assertThat(DesignChecker.check(
                        SampleSolution.RULES, 10, CompiledClasses.NONE, "World", drawnBy, PlayProfile.NONE))
                .extracting(ScoredCheck::score)
                .containsOnly(0.0);
    }

    @Test
    void aMissingKindCostsOnlyItsShare() {
        var checks = new SampleSolution()
                .seeingOnly(
                        "player", "simple-zumi", "extra-life", "walk-through", "permanent-brick", "destroyable-brick")
                .checks();
        double share = 2.0 * 6 / 11;
        assertThat(checks.values())
                .extracting(ScoredCheck::score)
                .containsExactly(share, share, 0.0, 1.0, 1.0, share, 0.0, 0.0, 0.0);
        assertThat(checks).hasEntrySatisfying("goodies", check -> {
            assertThat(check.status()).isEqualTo(Status.FAILED);
            assertThat(check.message()).containsIgnoringCase("sprayers").doesNotContainIgnoringCase("life");
        });
    }

    @Test
    void aRuleWaitsForSpritesOnlyWhileItFindsNothingWrong() {
        var checks = new SampleSolution()
                .world("public int open;")
                .seeingOnly("player", "simple-zumi")
                .checks();
        assertThat(checks.values())
                .filteredOn(check -> !check.waitsForSprites())
                .extracting(ScoredCheck::id)
                .containsExactly("design/fields");
        assertThat(new SampleSolution().checks().values()).noneMatch(ScoredCheck::waitsForSprites);
    }

    @Test
    void aStudentsClassIsNeverTakenForOursOfTheSameName() {
        String name = "playmark.grader.base.result.ScoredCheck";
        String source = "package playmark.grader.base.result; class ScoredCheck { public int open = 1; }";
        List<ScoredCheck> checks = DesignChecker.check(
                SampleSolution.RULES,
                10,
                SampleSolution.compile(Map.of("ScoredCheck.java", source)),
                name,
                Map.of("player", Set.of(name)),
                PlayProfile.NONE);
        assertThat(checks)
                .extracting(ScoredCheck::message)
                .contains("The field open of ScoredCheck is public; make it private (ScoredCheck.java:1)");
    }

    @Test
    void theReferenceKeepsEveryRuleOnManyThreads() throws IOException {
        Map<String, String> sources = new HashMap<>();
        try (Stream<Path> files = Files.walk(Path.of("../reference/bug-blast/src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                sources.put(file.getFileName().toString(), Files.readString(file));
            }
        }
        CompiledClasses classes = SampleSolution.compile(sources);
        Map<String, Set<String>> drawnBy = new HashMap<>();
        for (String name : classes.byName().keySet()) {
            String source = sources.getOrDefault(name.substring(name.lastIndexOf('.') + 1) + ".java", "");
            Matcher sprite = Pattern.compile("super\\([^;]*SpriteId\\.(\\w+)").matcher(source);
            if (sprite.find()) {
                drawnBy.put(Ids.of(sprite.group(1)), Set.of(name));
            }
        }
        String world = classes.byName().keySet().stream()
                .filter(name -> name.endsWith("StudentWorld"))
                .findFirst()
                .orElseThrow();
        List<ScoredCheck> checks = IntStream.range(0, 4)
                .parallel()
                .mapToObj(unused ->
                        DesignChecker.check(SampleSolution.RULES, 10, classes, world, drawnBy, PlayProfile.NONE))
                .flatMap(List::stream)
                .toList();
        assertThat(checks)
                .hasSize(36)
                .extracting(ScoredCheck::status, ScoredCheck::message)
                .containsOnly(tuple(Status.PASSED, ""));
    }
}
