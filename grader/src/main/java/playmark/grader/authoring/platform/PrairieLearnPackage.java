package playmark.grader.authoring.platform;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.write.ZipBuilder;
import playmark.grader.feedback.report.AsciiJsonWriter;
import playmark.grader.sandbox.worker.WorkerSet;

/** A PrairieLearn question with an external grader, and its {@code results.json}. */
public final class PrairieLearnPackage {
    private static final int MOST_BYTES = 1_000_000;
    private static final String JDK_IMAGE = "eclipse-temurin:17-jdk";

    private PrairieLearnPackage() {}

    /**
     * Makes the question's folder.
     *
     * @param image the name of an image that staff will build to hold the grader, or null to keep it in the question
     */
    public static ZipBuilder publish(ScenarioSuite suite, WorkerSet workers, @Nullable String image) {
        String title = suite.assignment().heading();
        // A new revision must stay the same question, and each milestone must be another.
        UUID uuid = UUID.nameUUIDFromBytes(("playmark " + title).getBytes(StandardCharsets.UTF_8));
        Map<String, String> values = Map.of(
                "uuid",
                uuid.toString(),
                "title",
                AsciiJsonWriter.of(title),
                "image",
                AsciiJsonWriter.of(image == null ? JDK_IMAGE : image));
        ZipBuilder zip = PlatformPackageFiles.withTrial(
                        PlatformPackageFiles.of("tests/", suite, workers), "prairielearn")
                .add("tests/" + PlatformPackageFiles.CRASHED, result(PlatformResult.crashed()))
                .add("info.json", PlatformPackageFiles.template("prairielearn-info.json.txt", values))
                .add("question.html", PlatformPackageFiles.template("prairielearn-question.html"));
        byte[] jar = PlatformPackageFiles.jar(suite);
        if (image == null) {
            return zip.add("tests/" + PlatformPackageFiles.JAR, jar)
                    .addScript("tests/run", entryScript("$root/tests/" + PlatformPackageFiles.JAR));
        }
        // Named by its content, so that an image left over from another version grades nothing.
        String name = "playmark-" + new ContentHash().add(jar).hex() + ".jar";
        return zip.add("image/" + name, jar)
                .add(
                        "image/Dockerfile",
                        PlatformPackageFiles.template(
                                "prairielearn.Dockerfile", Map.of("base", JDK_IMAGE, "jar", name)))
                .add("image/.gitignore", "*.jar\n")
                .addScript("tests/run", entryScript("${PLAYMARK_IMAGE:-/opt/playmark}/" + name));
    }

    private static String entryScript(String jar) {
        return PlatformPackageFiles.template("prairielearn-run.sh", Map.of("jar", jar));
    }

    /** Shortens the explanations until the result fits. If even none is too much, the score stands alone. */
    public static String result(PlatformResult grade) {
        RawResult result = grade.result();
        if (result.status() != RawResult.Status.GRADED) {
            // Code that does not compile costs no attempt either, as in PrairieLearn's own Java grader.
            String line = grade.isOurFault() ? PlatformResult.OUR_FAULT : "Your submission could not be graded.";
            ObjectNode refusal = AsciiJsonWriter.object()
                    .put("gradable", false)
                    .put("format_errors", line)
                    .put("output", grade.summary());
            return AsciiJsonWriter.of(refusal) + "\n";
        }
        ObjectNode root = AsciiJsonWriter.object()
                .put("gradable", true)
                .put("score", result.score() / result.maxScore())
                .put("output", grade.summary());
        for (int longest = PlatformResult.LONGEST_TEXT; longest > 0; longest /= 2) {
            addTests(root.putArray("tests"), grade, longest);
            String text = AsciiJsonWriter.of(root) + "\n";
            if (text.length() < MOST_BYTES) {
                return text;
            }
        }
        root.remove("tests");
        return AsciiJsonWriter.of(root) + "\n";
    }

    private static void addTests(ArrayNode tests, PlatformResult grade, int longest) {
        Stream.concat(grade.open().stream(), grade.hiddenAsOne().stream())
                .forEach(row -> tests.addObject()
                        .put("name", row.name())
                        .put("points", row.check().score())
                        .put("max_points", row.check().maxScore())
                        .put("output", PlatformResult.clipped(row.explanation(), longest)));
    }
}
