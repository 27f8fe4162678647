package playmark.grader.authoring.vary;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.StrideAssignment;
import playmark.text.Decoding;

@Tag("slow")
class PrivateVariantTest {
    private static final String SECRET = "an unguessable phrase";

    @TempDir
    static Path home;

    private static Path original;
    private static Path variant;

    @BeforeAll
    static void varyOnce() {
        Map<String, String> files = StrideAssignment.files();
        files.put("reference/vary.yaml", "ranges: {stride: {min: 2, max: 6}}\ntwists: 1\ndisguises: [{pause: 5}]\n");
        StrideAssignment.edit(
                files,
                "assignment.yaml",
                "rules: {player.move: {weight: 6}, sprayer.drop: {weight: 4}}",
                "rules:\n  player.move: {weight: 6}\n  sprayer.drop: {weight: 4}");
        StrideAssignment.edit(files, "drop.yaml", "rule:", "hidden: true\nrule:");
        StrideAssignment.edit(
                files,
                StrideAssignment.REFERENCE,
                "public class Walk",
                "// A stride is 2 /* $(stride) */ squares.\npublic class Walk");
        addTwist(files, "paid", "LEFT", "increaseScore(PAY)", "{score: $(pay)}", "conflicts: [lucky]");
        addTwist(files, "lucky", "DOWN", "increaseScore(-PAY + 2 * PAY)", "{score: $(pay)}", "");
        original = StrideAssignment.write(home.resolve("original"), files).folder();
        variant = home.resolve("variant");
        Run run = vary(variant, SECRET, "--twist", "paid");
        assertThat(run.exit()).as(run.err()).isZero();
    }

    private static void addTwist(
            Map<String, String> files, String id, String key, String code, String expected, String more) {
        files.put("reference/twists/" + id + "/twist.yaml", """
                title: A key pays
                %s
                rules:
                  player.%s: {after: player.move, weight: 5, text: '`%s` pays 10<!--$(pay)--> points.'}
                figures:
                  pay: {value: 10, constant: Walk.PAY, range: [20, 30]}
                edits:
                  - {file: Walk.java, find: 'if (key == Key.RIGHT)', replace: 'if (key == Key.%s) { %s; } else if (key == Key.RIGHT)'}
                  - {file: Walk.java, find: 'private GraphObject', replace: 'private static final int PAY = 10; private GraphObject'}
                """.formatted(more, id, key, key, code));
        files.put(
                "reference/twists/" + id + "/scenarios/pays.yaml",
                "title: It pays\nrule: player.%s\nfiles: {}\nsteps: [{press: %s, expect: %s}]\n"
                        .formatted(id, key.toLowerCase(Locale.ROOT), expected));
    }

    private static Run vary(Path folder, String secret, String... more) {
        return Run.of(Stream.concat(
                        Stream.of("new", folder, "--assignment", original, "--vary", secret, "--jobs", "1"),
                        Stream.of(more))
                .toArray());
    }

    private static Map<String, String> texts(Path folder) {
        Map<String, String> texts = new TreeMap<>();
        FileTreeReader.read(folder, any -> true).forEach((path, bytes) -> texts.put(path, Decoding.text(bytes)));
        return texts;
    }

    @Test
    void everyPartHasTheNewFiguresAndTheTwist() {
        Assignment assignment = AssignmentReader.read(variant.resolve("assignment.yaml"));
        String stride = assignment.figures().all().get(0).value().toPlainString();

        assertThat(stride).isNotEqualTo("2");
        assertThat(assignment.handout().rules().get("player.move")).contains("moves it " + stride + " squares");
        assertThat(assignment.handout().rules().get("player.paid")).matches("LEFT pays [23]0 points.");
        assertThat(texts(variant).get(StrideAssignment.REFERENCE))
                .contains("STRIDE = " + stride, "A stride is " + stride, "Key.LEFT");
        assertThat(texts(variant).get("drop.yaml")).contains("seed: ", "steps:\n  - {wait: ");
        assertThat(Run.of("lint", variant).exit()).isZero();
    }

    @Test
    void neitherTheSecretNorAnotherTwistIsInIt() {
        assertThat(texts(variant))
                .allSatisfy((path, text) -> assertThat(path + text).doesNotContain(SECRET, "lucky", "vary.yaml"));
    }

    @Test
    void theSameSecretGivesTheSameFilesAndAnotherOthers() {
        vary(home.resolve("again"), SECRET, "--twist", "paid");
        Run other = vary(home.resolve("other"), "another phrase", "--set", "STRIDE=2", "--earlier", variant.toString());

        assertThat(texts(home.resolve("again"))).isEqualTo(texts(variant));
        assertThat(other.out()).contains("stride=2 ").containsOnlyOnce("Twist ");
        assertThat(texts(home.resolve("other")).get("drop.yaml"))
                .isNotEqualTo(texts(variant).get("drop.yaml"));
        assertThat(grade(variant.resolve("reference"), home.resolve("other")).err())
                .contains("it follows the rules of variant in");
    }

    private static Run grade(Path solution, Path assignment) {
        return Run.of("grade", solution, "--assignment", assignment, "--out", home.resolve("out"));
    }

    @Test
    void oldWorkIsFlaggedForStaffAloneAndItsGradeStands() {
        String old = texts(original).get(StrideAssignment.REFERENCE);
        String right = texts(variant).get(StrideAssignment.REFERENCE);
        Path work = Packing.folder(
                home.resolve("class"),
                Map.of(
                        "old/Walk.java",
                        old,
                        "right/Walk.java",
                        right,
                        "slip/Walk.java",
                        right.replace("+ STRIDE", "+ 9")));
        Path results = home.resolve("results");

        assertThat(Run.of("grade-class", work, "--assignment", variant, "--out", results, "--jobs", "1")
                        .exit())
                .isZero();

        assertThat(TextFileReader.read(results.resolve("gradebook.csv"))
                        .lines()
                        .filter(row -> row.contains("old-work")))
                .singleElement()
                .asString()
                .contains("old,", "graded", "2.67");
        assertThat(results.resolve("index.html"))
                .content()
                .contains("it follows the public rules in 1 of the 1 rule in which they differ", "player.move (walk)");
        assertThat(texts(results.resolve("feedback")).values())
                .isNotEmpty()
                .noneMatch(text -> text.contains("public rules"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --set strid=3                 | did you mean 'stride'
            --set stride=7                | stride cannot be '7'. It may be 2, 3, 4, 5, 6
            --set stride=many             | stride cannot be 'many'
            --twist payd                  | did you mean 'paid'
            --twist paid --twist lucky    | The twists paid and lucky conflict
            """)
    void aBadWishIsRefusedAndNothingIsWritten(String arguments, String cause) {
        Run run = vary(home.resolve("refused"), SECRET, arguments.split(" "));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
        assertThat(home.resolve("refused")).doesNotExist();
    }

    @Test
    void aFolderThatIsNotEmptyIsRefused() {
        assertThat(vary(variant, SECRET).err()).contains("is not empty");
    }
}
