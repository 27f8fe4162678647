package playmark.grader.base.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static playmark.grader.fixtures.BugBlastFixtures.CHECKOUT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.apache.commons.io.file.PathUtils;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import playmark.engine.Game;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.figures.NamedFigures;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.assignment.scenario.ScenarioDefaults;
import playmark.grader.assignment.scenario.ScenarioReader;
import playmark.grader.assignment.variants.VariantCatalogue;
import playmark.grader.course.export.ClassExport;
import playmark.grader.feedback.report.ResultJsonFile;
import playmark.grader.fixtures.Bundled;
import playmark.grader.fixtures.Damage;
import playmark.grader.fixtures.Packing;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.skeleton.BadLevelException;
import playmark.text.Decoding;

/** Whatever has happened to a file, its reader gives a value or the one exception that it documents. */
class NoParserCrashesTest {
    private static final String SEED = "8";
    private static final Map<String, String> CLASS =
            Map.of("a/game/World.java", "package game; class World {}", "b/World.java", "class World {}");
    private static final String RESULT = """
            {"format": 1, "assignment": "Small", "status": "graded", "message": "", "notes": ["A note."],
             "checks": [{"id": "player/walk", "part": "behaviour", "rule": "player.move", "title": "Walks",
                         "hidden": false, "status": "passed", "score": 6, "maxScore": 6, "message": ""}]}
            """;

    private Path temp;

    record Level(Game game, String name, String text) {}

    record Written(ScenarioDefaults defaults, Path file) {
        @Override
        public String toString() {
            return file.toString();
        }
    }

    @BeforeProperty
    void makeFolder() throws IOException {
        temp = Files.createTempDirectory("playmark");
    }

    @AfterProperty
    void deleteFolder() throws IOException {
        PathUtils.deleteDirectory(temp);
    }

    @Provide
    Arbitrary<Damage> damage() {
        return Damage.any();
    }

    @Provide
    Arbitrary<Bundled> games() {
        return Arbitraries.of(Bundled.all());
    }

    @Provide
    Arbitrary<Level> levels() {
        return games().flatMap(bundled -> Arbitraries.of(bundled.suite().entries().stream()
                .map(entry -> entry.scenario())
                .flatMap(NoParserCrashesTest::levelsOf)
                .toList()));
    }

    private static Stream<Level> levelsOf(Scenario scenario) {
        return new TreeMap<>(scenario.script().setup().files())
                .entrySet().stream().map(file -> new Level(scenario.game(), file.getKey(), file.getValue()));
    }

    @Provide
    Arbitrary<Written> scenarios() {
        return games().flatMap(bundled -> Arbitraries.of(bundled.suite().entries())
                .map(entry -> new Written(
                        bundled.assignment().defaults(), entry.scenario().file())));
    }

    private static void readsOrRefuses(Class<? extends Exception> refusal, ThrowingCallable reading) {
        Throwable thrown = catchThrowable(reading);
        if (thrown != null) {
            assertThat(thrown).isInstanceOf(refusal).message().isNotBlank();
        }
    }

    @Property(seed = SEED, tries = 1000)
    void level(@ForAll("levels") Level level, @ForAll("damage") Damage damage) {
        Game game = level.game();
        String text = Decoding.text(damage.to(level.text()));
        String board = text.replaceAll("(?m)^\\w+=\\d+\n", "");

        readsOrRefuses(BadLevelException.class, () -> game.checkLevel(level.name(), text));
        readsOrRefuses(BadLevelException.class, () -> game.inlineLevel(board, game.defaultOptions()));
    }

    @Property(seed = SEED, tries = 600)
    void scenario(@ForAll("scenarios") Written sample, @ForAll("damage") Damage damage) {
        String text = Decoding.text(damage.to(TextFileReader.read(sample.file())));

        readsOrRefuses(
                InputException.class,
                () -> new ScenarioReader(sample.defaults()).read(sample.file(), "a", YamlNode.parse("a.yaml", text)));
    }

    @Property(seed = SEED, tries = 100)
    void assignment(@ForAll("games") Bundled game, @ForAll("damage") Damage damage) {
        Assignment sample = game.assignment();
        String text = TextFileReader.read(sample.file()).replace("../..", CHECKOUT.toString());
        Path file = Packing.file(temp.resolve(Assignment.FILE_NAME), damage.to(text));

        readsOrRefuses(InputException.class, () -> AssignmentReader.read(file));
    }

    @Property(seed = SEED, tries = 600)
    void fileOfAClass(@ForAll Sample sample, @ForAll("damage") Damage damage) {
        readsOrRefuses(InputException.class, () -> sample.read(temp, damage.to(sample.text())));
    }

    @Property(seed = SEED, tries = 100)
    void catalogueEntry(@ForAll("damage") Damage damage) {
        String sample = TextFileReader.read(CHECKOUT.resolve("reference/bug-blast/mistakes/negative-bonus.yaml"));
        Packing.file(temp.resolve("mistakes/a.yaml"), damage.to(sample));

        readsOrRefuses(InputException.class, () -> VariantCatalogue.read(temp, NamedFigures.NONE));
    }

    @Property(seed = SEED, tries = 100)
    void storedResult(@ForAll("damage") Damage damage) {
        Path file = Packing.file(temp.resolve("result.json"), damage.to(RESULT));

        readsOrRefuses(InputException.class, () -> ResultJsonFile.read(file));
    }

    /** A damaged submission is the student's trouble, so it is refused with no exception at all. */
    @Property(seed = SEED, tries = 200)
    void archive(@ForAll boolean zip, @ForAll("damage") Damage damage) {
        Path file = Packing.file(
                temp.resolve(zip ? "a.zip" : "a.tar.gz"), damage.to(zip ? Packing.zip(CLASS) : Packing.tarGz(CLASS)));

        SubmissionSources submission = SubmissionReader.read(file);

        assertThat(submission.refusal() != null || !submission.main().isEmpty()).isTrue();
        readsOrRefuses(InputException.class, () -> {
            try (ClassExport export = ClassExport.open(file)) {
                export.handins().forEach(export::read);
            }
        });
    }
}
