package playmark.grader.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static playmark.grader.fixtures.BugBlastFixtures.CHECKOUT;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;
import static playmark.grader.fixtures.BugBlastFixtures.worth;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.assignment.Assignments;
import playmark.grader.assignment.Suite;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.SmallAssignment;
import playmark.grader.result.Points;
import playmark.text.Decoding;

class AssignmentCopyTest {
    @TempDir
    private Path temp;

    private static Suite read(Path folder) {
        return Suite.read(Assignments.find(folder.toString()));
    }

    private Suite unpack(Map<String, byte[]> files) {
        return read(Packing.folder(temp.resolve("copy"), files));
    }

    @Test
    void theVisiblePartKeepsTheRevisionAndEachScenariosPoints() {
        Suite copy = unpack(AssignmentCopy.visible(SUITE));

        assertThat(copy.revision()).isEqualTo(SUITE.revision());
        assertThat(worth(copy, true)).isEqualTo(worth(SUITE, false));
        assertThat(Points.round(Points.sum(copy.entries(), Suite.Entry::points) + copy.hiddenPoints()))
                .isEqualTo(80);
        assertThat(copy.assignment().reference()).isNull();
    }

    @Test
    void aPlatformsCopyHasEveryScenarioAndNoReference() {
        Suite copy = unpack(AssignmentCopy.withoutSolutions(SUITE));

        assertThat(copy.revision()).isEqualTo(SUITE.revision());
        assertThat(worth(copy, true)).isEqualTo(worth(SUITE, true));
        assertThat(copy.hiddenPoints()).isZero();
        assertThat(copy.assignment().reference()).isNull();
    }

    @Test
    void noLineNamesASchemaThatWasLeftBehind() {
        Suite editable = EditableCopy.write(SUITE.assignment(), temp.resolve("editable"));

        Map<String, byte[]> files = AssignmentCopy.visible(editable);

        assertThat(files.values()).noneMatch(bytes -> Decoding.text(bytes).contains("$schema"));
        assertThat(unpack(files).revision()).isEqualTo(editable.revision());
    }

    @Test
    void aScenariosOwnLevelsGoWithItAndStayBehindWithIt() throws IOException {
        Path small = SmallAssignment.writeTo(temp.resolve("small"));
        String level = Files.readString(CHECKOUT.resolve("levels/bug-blast/level01.dat"));
        Packing.folder(temp, Map.of("open/level00.dat", level, "secret/level07.dat", level));
        String scenario = "{title: A, rule: player.move, steps: [{expect: {lives: 3}}], levels: ../";
        Packing.folder(small, Map.of("a.yaml", scenario + "open}", "b.yaml", scenario + "secret, hidden: true}"));

        assertThat(AssignmentCopy.visible(read(small)).keySet())
                .contains("a.levels/level00.dat")
                .noneMatch(path -> path.contains("level07") || path.startsWith("b."));
    }

    @Test
    void anEditedCopySaysSoAndAnAddedScenarioTakesNoPoints() {
        Suite small = read(SmallAssignment.writeTo(temp.resolve("small")));
        Packing.file(temp.resolve("copy/player/own.yaml"), SmallAssignment.WALK);

        Suite copy = unpack(AssignmentCopy.visible(small));

        assertThat(copy.revision()).startsWith(small.revision() + "+");
        assertThat(worth(copy, true)).containsExactly("player/own 0.0", "player/walk 6.0");
    }

    @Test
    void theRevisionChangesWithALevelThatNoScenarioPlays() throws IOException {
        Path small = SmallAssignment.writeTo(temp.resolve("small"));
        Path file = small.resolve("assignment.yaml");
        Files.writeString(file, Files.readString(file).replaceFirst("levels: .*\n", ""));
        Packing.file(small.resolve("levels/level00.dat"), "one");
        String before = read(small).revision();

        Packing.file(small.resolve("levels/level00.dat"), "two");

        assertThat(read(small).revision()).isNotEqualTo(before);
    }

    @Test
    void aSuiteWithNothingVisibleIsRefused() throws IOException {
        Path small = SmallAssignment.writeTo(temp.resolve("small"));
        Files.delete(small.resolve("player/walk.yaml"));

        assertThatThrownBy(() -> AssignmentCopy.visible(read(small))).hasMessageContaining("is hidden");
    }
}
