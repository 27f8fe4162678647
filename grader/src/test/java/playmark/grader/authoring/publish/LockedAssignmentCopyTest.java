package playmark.grader.authoring.publish;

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
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.result.PointsMath;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.SmallAssignment;
import playmark.text.Decoding;

class LockedAssignmentCopyTest {
    @TempDir
    private Path temp;

    private static ScenarioSuite read(Path folder) {
        return ScenarioSuite.read(AssignmentFinder.find(folder.toString()));
    }

    private ScenarioSuite unpack(Map<String, byte[]> files) {
        return read(Packing.folder(temp.resolve("copy"), files));
    }

    @Test
    void theVisiblePartKeepsTheRevisionAndEachScenariosPoints() {
        ScenarioSuite copy = unpack(LockedAssignmentCopy.visible(SUITE));

        assertThat(copy.revision()).isEqualTo(SUITE.revision());
        assertThat(worth(copy, true)).isEqualTo(worth(SUITE, false));
        assertThat(PointsMath.round(PointsMath.sum(copy.entries(), ScenarioSuite.Entry::points) + copy.hiddenPoints()))
                .isEqualTo(80);
        assertThat(copy.assignment().reference()).isNull();
    }

    @Test
    void aPlatformsCopyHasEveryScenarioAndNoReference() {
        ScenarioSuite copy = unpack(LockedAssignmentCopy.withoutSolutions(SUITE));

        assertThat(copy.revision()).isEqualTo(SUITE.revision());
        assertThat(worth(copy, true)).isEqualTo(worth(SUITE, true));
        assertThat(copy.hiddenPoints()).isZero();
        assertThat(copy.assignment().reference()).isNull();
    }

    @Test
    void noLineNamesASchemaThatWasLeftBehind() {
        ScenarioSuite editable = EditableAssignmentCopy.write(SUITE.assignment(), temp.resolve("editable"));

        Map<String, byte[]> files = LockedAssignmentCopy.visible(editable);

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

        assertThat(LockedAssignmentCopy.visible(read(small)).keySet())
                .contains("a.levels/level00.dat")
                .noneMatch(path -> path.contains("level07") || path.startsWith("b."));
    }

    @Test
    void anEditedCopySaysSoAndAnAddedScenarioTakesNoPoints() {
        ScenarioSuite small = read(SmallAssignment.writeTo(temp.resolve("small")));
        Packing.file(temp.resolve("copy/player/own.yaml"), SmallAssignment.WALK);

        ScenarioSuite copy = unpack(LockedAssignmentCopy.visible(small));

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

        assertThatThrownBy(() -> LockedAssignmentCopy.visible(read(small))).hasMessageContaining("is hidden");
    }
}
