package playmark.grader.authoring.platform;

import java.util.Map;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.authoring.kit.CheckerJarBuilder;
import playmark.grader.authoring.publish.LockedAssignmentCopy;
import playmark.grader.authoring.publish.ResourceTemplate;
import playmark.grader.base.write.ZipBuilder;
import playmark.grader.feedback.knownmistakes.ReferenceAnswers;
import playmark.grader.sandbox.worker.WorkerSet;

/** What every platform's package holds, in a folder named {@code playmark}. The reference's source is not part of it. */
final class PlatformPackageFiles {
    /** The result that stands if a run never finishes, for the platforms that need one. */
    static final String CRASHED = "playmark/crashed.txt";

    static final String JAR = "playmark/playmark.jar";

    private PlatformPackageFiles() {}

    static byte[] jar(ScenarioSuite suite) {
        return CheckerJarBuilder.of(suite.assignment().game());
    }

    /** The assignment and the script that grades it. */
    static ZipBuilder of(String parent, ScenarioSuite suite, WorkerSet workers) {
        String folder = parent + "playmark/";
        var zip = new ZipBuilder()
                .addAll(folder + "assignment/", LockedAssignmentCopy.withoutSolutions(suite))
                .add(folder + "grade.sh", template("grade.sh"));
        if (suite.assignment().reference() != null) {
            zip.add(
                    folder + "assignment/" + ReferenceAnswers.FILE_NAME,
                    ReferenceAnswers.of(suite).recordWhole(workers));
        }
        return zip;
    }

    static String template(String name) {
        return template(name, Map.of());
    }

    static String template(String name, Map<String, String> values) {
        return ResourceTemplate.fill(PlatformPackageFiles.class, name, values);
    }

    /** Adds the script that runs a package on the instructor's own machine. */
    static ZipBuilder withTrial(ZipBuilder zip, String platform) {
        return zip.addScript("try", template("try.sh", Map.of("platform", platform)));
    }
}
