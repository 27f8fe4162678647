package playmark.grader.platform;

import java.util.Map;
import playmark.grader.answers.Answers;
import playmark.grader.assignment.Suite;
import playmark.grader.kit.CheckerJar;
import playmark.grader.output.Zip;
import playmark.grader.publish.AssignmentCopy;
import playmark.grader.publish.Template;
import playmark.grader.worker.Workers;

/** What every platform's package holds, in a folder named {@code playmark}. The reference's source is not part of it. */
final class Payload {
    /** The result that stands if a run never finishes, for the platforms that need one. */
    static final String CRASHED = "playmark/crashed.txt";

    static final String JAR = "playmark/playmark.jar";

    private Payload() {}

    static byte[] jar(Suite suite) {
        return CheckerJar.of(suite.assignment().game());
    }

    /** The assignment and the script that grades it. */
    static Zip of(String parent, Suite suite, Workers workers) {
        String folder = parent + "playmark/";
        var zip = new Zip()
                .addAll(folder + "assignment/", AssignmentCopy.withoutSolutions(suite))
                .add(folder + "grade.sh", template("grade.sh"));
        if (suite.assignment().reference() != null) {
            zip.add(
                    folder + "assignment/" + Answers.FILE_NAME,
                    Answers.of(suite).recordWhole(workers));
        }
        return zip;
    }

    static String template(String name) {
        return template(name, Map.of());
    }

    static String template(String name, Map<String, String> values) {
        return Template.fill(Payload.class, name, values);
    }

    /** Adds the script that runs a package on the instructor's own machine. */
    static Zip withTrial(Zip zip, String platform) {
        return zip.addScript("try", template("try.sh", Map.of("platform", platform)));
    }
}
