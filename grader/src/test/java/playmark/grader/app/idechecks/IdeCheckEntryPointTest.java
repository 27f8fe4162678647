package playmark.grader.app.idechecks;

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
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.authoring.publish.LockedAssignmentCopy;
import playmark.grader.base.install.SkeletonFiles;
import playmark.grader.base.install.UnpackedKit;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.Packing;
import playmark.grader.grading.CheckSelection;
import playmark.grader.grading.SubmissionGrader;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;

/** The grader compiles with javac. These classes come from Eclipse's compiler, as they do in Eclipse and VS Code. */
class IdeCheckEntryPointTest {
    @TempDir
    private Path kit;

    @BeforeEach
    void unpack() {
        Packing.folder(kit.resolve(UnpackedKit.ASSIGNMENT), LockedAssignmentCopy.visible(SUITE));
    }

    private IdeCheckEntryPoint compiled(Map<String, String> sources) {
        var nowhere = new PrintWriter(Writer.nullWriter());
        Path skeleton = Packing.folder(
                kit.resolve("skeleton"), new SkeletonFiles(SUITE.assignment().game()).classes());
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
        return new IdeCheckEntryPoint(kit);
    }

    private void assertAgreesWithTheGrader(SubmissionSources submission) {
        IdeCheckEntryPoint checks = compiled(submission.main());
        ScenarioSuite visible = ScenarioSuite.read(AssignmentFinder.of(new UnpackedKit(kit)));

        assertThat(new SubmissionGrader(visible, WORKERS, CheckSelection.ALL)
                        .grade(submission)
                        .checks())
                .filteredOn(check -> check.part() != RubricPart.TESTS)
                .hasSizeGreaterThan(100)
                .allSatisfy(check -> {
                    if (check.status() == ScoredCheck.Status.PASSED) {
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
        assertAgreesWithTheGrader(SubmissionReader.read(BugBlastFixtures.INDEPENDENT));
    }

    @Test
    void aMistakeGetsTheGradersVerdictsAndItsLineIsNamed() {
        assertAgreesWithTheGrader(BugBlastFixtures.referenceWith("Zumi.java", "increaseScore(", "increaseScore(1 + "));

        assertThat(new IdeCheckEntryPoint(kit).apply("zumi/simple-pays").orElseThrow())
                .contains("increaseScore(101)", "Zumi.java:", "Rule zumi.score");
    }

    @Test
    void aClassThatEclipseWroteDespiteAnErrorFailsEveryCheck() {
        SubmissionSources broken = BugBlastFixtures.referenceWith("Zumi.java", "increaseScore(", "increaseScor(");

        assertThat(compiled(broken.main()).apply("player/move"))
                .contains("Your code does not compile. There are errors in bugblast.Zumi.");
    }

    @Test
    void aProjectThatWasNeverBuiltIsToldSo() {
        assertThat(new IdeCheckEntryPoint(kit).apply("player/move").orElseThrow())
                .contains("Build the project first");
    }
}
