package playmark.grader.feedback.knownmistakes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static playmark.grader.fixtures.BugBlastFixtures.REFERENCE;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;
import static playmark.grader.fixtures.BugBlastFixtures.referenceWith;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.read.InputException;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.feedback.MistakeHint;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.SmallAssignment;
import playmark.grader.sandbox.worker.WorkerSet;

class ReferenceAnswersTest {
    private static final String STEP = "moveTo(x, y);";
    private static final String STUCK = """
            title: Stuck
            rule: player.move
            hint: Move.
            edits: [{file: Player.java, find: 'STEP', replace: ''}]
            """.replace("STEP", STEP);
    private static final String UNPADDED = """
            title: Unpadded
            rule: status.line
            hint: Pad it.
            edits: [{file: StudentWorld.java, find: 'Bonus: %6d', replace: 'Bonus: %d'}]
            """;
    private static final Map<String, MistakeHint> NAMED =
            Map.of("player/walk", new MistakeHint("stuck", "Stuck", "Move."));

    private static Map<String, ReplayTrace> stuck;
    private static byte[] recorded;

    @TempDir
    Path folder;

    /** The small assignment, with a reference of its own that has two known mistakes. */
    private static void write(Path folder) throws IOException {
        SmallAssignment.writeTo(folder);
        Map<String, String> files = new TreeMap<>();
        REFERENCE.main().forEach((path, text) -> files.put("model/src/main/java/" + path, text));
        files.put("model/mistakes/stuck.yaml", STUCK);
        files.put("model/mistakes/unpadded.yaml", UNPADDED);
        Packing.folder(folder, files);
        replace(folder.resolve("assignment.yaml"), "reference: .*", "reference: model");
        replace(folder.resolve("assignment.yaml"), "starter: .*", "");
    }

    private static void replace(Path file, String pattern, String replacement) throws IOException {
        Files.writeString(file, Files.readString(file).replaceFirst(pattern, replacement));
    }

    private static ScenarioSuite suite(Path folder) {
        return ScenarioSuite.read(AssignmentReader.read(folder.resolve("assignment.yaml")));
    }

    @BeforeAll
    static void playAndRecord(@TempDir Path shared) throws IOException {
        write(shared);
        stuck = Plays.of(suite(shared), referenceWith("Player.java", STEP, "").main());
        recorded = ReferenceAnswers.of(suite(shared)).record(WORKERS);
    }

    @BeforeEach
    void writeTheAssignment() throws IOException {
        write(folder);
    }

    private ReferenceAnswers cached() {
        ScenarioSuite suite = suite(folder);
        return new ReferenceAnswers(suite, () -> new AnswerDeriver(suite, folder.resolve(".cache")));
    }

    private List<Path> cacheFiles() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve(".cache"))) {
            return files.toList();
        }
    }

    private ScenarioSuite kitWith(byte[] answers) throws IOException {
        replace(folder.resolve("assignment.yaml"), "reference: .*", "");
        Files.delete(folder.resolve("model/mistakes/stuck.yaml"));
        Files.delete(folder.resolve("model/mistakes/unpadded.yaml"));
        Files.write(folder.resolve(ReferenceAnswers.FILE_NAME), answers);
        return suite(folder);
    }

    private void assertKnowsNothing(ScenarioSuite kit) {
        assertThat(ReferenceAnswers.of(kit).name(stuck, WORKERS)).isEmpty();
        assertThat(ReferenceAnswers.of(kit).expected(kit.entries().get(0), WORKERS))
                .isEmpty();
    }

    @Test
    void passingOpensNothing() {
        ReferenceAnswers answers = new ReferenceAnswers(suite(folder), () -> {
            throw new AssertionError("opened");
        });
        assertThat(answers.name(Map.of("status/line", stuck.get("status/line")), WORKERS))
                .isEmpty();
    }

    @Test
    void onlyTheMistakesOfAFailedRuleAreBuiltAndTheNextRunBuildsNone() throws IOException {
        assertThat(cached().name(stuck, WORKERS)).isEqualTo(NAMED);
        assertThat(cacheFiles()).as("the reference and one mistake").hasSize(2);
        assertThat(cached().name(stuck, null)).as("with no workers").isEqualTo(NAMED);
    }

    @Test
    void aDamagedCacheOrAChangedHintIsWorkedOutAgain() throws IOException {
        cached().name(stuck, WORKERS);
        replace(folder.resolve("model/mistakes/stuck.yaml"), "Move", "Walk");
        assertThat(cached().name(stuck, WORKERS).get("player/walk").hint()).isEqualTo("Walk.");
        for (Path file : cacheFiles()) {
            Files.writeString(file, "rubbish");
        }
        assertThat(cached().name(stuck, WORKERS)).containsOnlyKeys("player/walk");
    }

    @Test
    void jobsShareOneAnswers() {
        ReferenceAnswers answers = ReferenceAnswers.of(suite(folder));
        try (WorkerSet second = new WorkerSet()) {
            assertThat(Stream.of(WORKERS, second).parallel().map(workers -> answers.name(stuck, workers)))
                    .containsExactly(NAMED, NAMED);
        }
    }

    @Test
    void twoMistakesThatLookTheSameAreBothLeftUnsaid() throws IOException {
        Files.writeString(folder.resolve("model/mistakes/twin.yaml"), STUCK);
        assertThat(ReferenceAnswers.of(suite(folder)).name(stuck, WORKERS)).isEmpty();
    }

    @Test
    void aBrokenCatalogueStopsARecordingButNoGrade() throws IOException {
        replace(folder.resolve("model/mistakes/stuck.yaml"), "moveTo", "flyTo");
        ReferenceAnswers answers = ReferenceAnswers.of(suite(folder));
        assertThat(answers.name(stuck, WORKERS)).isEmpty();
        assertThatThrownBy(() -> answers.record(WORKERS))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("stuck.yaml:4: the text to find is not in Player.java");
    }

    @Test
    void aKitExplainsItsVisibleScenarios() throws IOException {
        ScenarioSuite kit = kitWith(recorded);
        ReferenceAnswers answers = ReferenceAnswers.of(kit);
        assertThat(answers.name(stuck, WORKERS)).isEqualTo(NAMED);
        assertThat(answers.expected(kit.entries().get(0), WORKERS).orElseThrow().frames())
                .isEqualTo(Plays.of(kit, REFERENCE.main()).get("player/walk").frames());
        assertThat(answers.expected(kit.entries().get(1), WORKERS)).isEmpty();
    }

    @Test
    void aRecordingIsRepeatableAndHoldsNoCodeAndNothingHidden() throws IOException {
        assertThat(cached().record(WORKERS)).isEqualTo(recorded);
        assertThat(cached().record(WORKERS)).as("from the cache").isEqualTo(recorded);
        try (var in = new GZIPInputStream(new ByteArrayInputStream(recorded))) {
            assertThat(new String(in.readAllBytes(), StandardCharsets.ISO_8859_1))
                    .contains("player/walk", "Move.")
                    .doesNotContain("status/line", "Pad it.", "bugblast", "Player", "moveTo");
        }
    }

    @Test
    void aKitsFileSaysNothingOfAScenarioThatHasChanged() throws IOException {
        replace(folder.resolve("player/walk.yaml"), "2, 1", "3, 1");
        assertKnowsNothing(kitWith(recorded));
    }

    @Test
    void aFileOfANewerFormatIsRefused() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new DataOutputStream(new GZIPOutputStream(bytes))) {
            String header = "playmark answers 5";
            out.writeInt(header.length());
            out.writeBytes(header);
        }
        ScenarioSuite kit = kitWith(bytes.toByteArray());

        assertThatThrownBy(() -> ReferenceAnswers.of(kit))
                .isInstanceOf(InputException.class)
                .hasMessageEndingWith("answers.bin: format 5 needs a newer Playmark; this one reads format 4");
    }

    @Test
    void aDamagedOrMissingFileExplainsNothing() throws IOException {
        ScenarioSuite kit = kitWith(recorded);
        Path file = folder.resolve(ReferenceAnswers.FILE_NAME);
        for (int at = 0; at < recorded.length; at += 16) {
            Files.write(file, Arrays.copyOf(recorded, at));
            assertKnowsNothing(kit);
            byte[] flipped = recorded.clone();
            flipped[at] ^= 1;
            Files.write(file, flipped);
            assertKnowsNothing(kit);
        }
        Files.delete(file);
        assertKnowsNothing(kit);
    }
}
