package playmark.grader.authoring.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;
import static playmark.grader.fixtures.Packing.file;
import static playmark.grader.fixtures.Packing.folder;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.install.UnpackedKit;
import playmark.grader.feedback.report.ResultJsonFile;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.SmallMilestones;
import playmark.grader.grading.intake.SubmissionReader;

class MilestoneKitTest {
    @Test
    void aMilestonesKitGradesItUnaskedAndUpdatesToTheWholeKit(@TempDir Path temp) {
        ScenarioSuite whole = ScenarioSuite.read(
                AssignmentFinder.find(SmallMilestones.writeTo(temp).toString()));
        Path kit = folder(
                temp.resolve("kit"),
                StudentKitBuilder.publish(whole.forMilestone("part-1"), WORKERS).files());
        folder(kit.resolve("src/main/java"), BugBlastFixtures.REFERENCE.main());

        Run graded = Kits.run(kit, "grade", "--out", temp.resolve("out"));

        assertThat(graded.out()).contains("Small: Walking", "Score: 3.33 / 3.33", "1.67 more points");
        assertThat(ResultJsonFile.read(temp.resolve("out/result.json")).result().milestone())
                .isEqualTo("part-1");
        assertThat(SubmissionReader.read(kit).kitRevision()).isEqualTo(whole.revision());
        assertThat(kit.resolve("kit/assignment/player/later.yaml")).doesNotExist();
        assertThat(kit.resolve("README.md")).content().contains("-Dgroups=part-1`", "are `part-1`.");

        Path zip = file(
                temp.resolve("all.zip"),
                StudentKitBuilder.publish(whole, WORKERS).bytes());

        assertThat(Kits.run(kit, "update-kit", zip).out()).contains("now grades the whole assignment");
        assertThat(ScenarioSuite.read(AssignmentFinder.of(new UnpackedKit(kit))).entries())
                .extracting(entry -> entry.id() + " " + entry.points())
                .containsExactly("player/later 1.5", "player/walk 3.0");
        assertThat(kit.resolve("kit/checks/playmark/checks/ScenariosTest.java"))
                .content()
                .containsOnlyOnce("\"part-1\"");
    }
}
