package playmark.grader.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;

import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Map;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.assignment.Assignments;
import playmark.grader.assignment.Suite;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.Packing;
import playmark.grader.grading.Grader;
import playmark.grader.grading.Selection;
import playmark.grader.install.Kit;
import playmark.grader.install.Skeleton;
import playmark.grader.intake.Intake;
import playmark.grader.intake.Submission;
import playmark.grader.publish.AssignmentCopy;
import playmark.grader.result.Check;
import playmark.grader.result.Part;

/** The grader compiles with javac. These classes come from Eclipse's compiler, as they do in Eclipse and VS Code. */
class ProjectChecksTest {
    @TempDir
    private Path kit;

    @BeforeEach
    void unpack() {
        Packing.folder(kit.resolve(Kit.ASSIGNMENT), AssignmentCopy.visible(SUITE));
    }

    private ProjectChecks compiled(Map<String, String> sources) {
        var nowhere = new PrintWriter(Writer.nullWriter());
        Path skeleton = Packing.folder(
                kit.resolve("skeleton"), new Skeleton(SUITE.assignment().game()).classes());
        Path folder = Packing.folder(kit.resolve("src/main/java"), sources);
        String[] arguments = {
            "-17",
            "-g",
            "-proc:none",
            "-proceedOnError",
            "-encoding",
            "UTF-8",
            "-cp",
            skeleton.toString(),
            "-d",
            kit.resolve("target/classes").toString(),
            folder.toString()
        };
        BatchCompiler.compile(arguments, nowhere, nowhere, null);
        return new ProjectChecks(kit);
    }

    private void assertAgreesWithTheGrader(Submission submission) {
        ProjectChecks checks = compiled(submission.main());
        Suite visible = Suite.read(Assignments.of(new Kit(kit)));

        assertThat(new Grader(visible, WORKERS, Selection.ALL).grade(submission).checks())
                .filteredOn(check -> check.part() != Part.TESTS)
                .hasSizeGreaterThan(100)
                .allSatisfy(check -> {
                    if (check.status() == Check.Status.PASSED) {
                        assertThat(checks.apply(check.id())).as(check.id()).isEmpty();
                    } else {
                        assertThat(checks.apply(check.id()).orElse("passed"))
                                .as(check.id())
                                .containsIgnoringWhitespaces(check.message());
                    }
                });
    }

    @Test
    void theIndependentSolutionGetsTheGradersVerdicts() {
        assertAgreesWithTheGrader(Intake.read(BugBlastFixtures.INDEPENDENT));
    }

    @Test
    void aMistakeGetsTheGradersVerdictsAndItsLineIsNamed() {
        assertAgreesWithTheGrader(BugBlastFixtures.referenceWith("Zumi.java", "increaseScore(", "increaseScore(1 + "));

        assertThat(new ProjectChecks(kit).apply("zumi/simple-pays").orElseThrow())
                .contains("increaseScore(101)", "Zumi.java:", "Rule zumi.score");
    }

    @Test
    void aClassThatEclipseWroteDespiteAnErrorFailsEveryCheck() {
        Submission broken = BugBlastFixtures.referenceWith("Zumi.java", "increaseScore(", "increaseScor(");

        assertThat(compiled(broken.main()).apply("player/move"))
                .contains("Your code does not compile. There are errors in bugblast.Zumi.");
    }

    @Test
    void aProjectThatWasNeverBuiltIsToldSo() {
        assertThat(new ProjectChecks(kit).apply("player/move").orElseThrow()).contains("Build the project first");
    }
}
