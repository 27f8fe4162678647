package playmark.grader.platform;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Suite;
import playmark.grader.input.Digest;
import playmark.grader.output.Zip;
import playmark.grader.result.Result;
import playmark.grader.worker.Workers;

/** A PrairieLearn question with an external grader, and its {@code results.json}. */
public final class PrairieLearn {
    private static final int MOST_BYTES = 1_000_000;
    private static final String JDK_IMAGE = "eclipse-temurin:17-jdk";

    private PrairieLearn() {}

    /**
     * Makes the question's folder.
     *
     * @param image the name of an image that staff will build to hold the grader, or null to keep it in the question
     */
    public static Zip publish(Suite suite, Workers workers, @Nullable String image) {
        String title = suite.assignment().heading();
        // A new revision must stay the same question, and each milestone must be another.
        UUID uuid = UUID.nameUUIDFromBytes(("playmark " + title).getBytes(StandardCharsets.UTF_8));
        Map<String, String> values = Map.of(
                "uuid", uuid.toString(), "title", quoted(title), "image", quoted(image == null ? JDK_IMAGE : image));
        Zip zip = Payload.withTrial(Payload.of("tests/", suite, workers), "prairielearn")
                .add("tests/" + Payload.CRASHED, result(Sheet.crashed()))
                .add("info.json", Payload.template("prairielearn-info.json.txt", values))
                .add("question.html", Payload.template("prairielearn-question.html"));
        byte[] jar = Payload.jar(suite);
        if (image == null) {
            return zip.add("tests/" + Payload.JAR, jar)
                    .addScript("tests/run", entryScript("$root/tests/" + Payload.JAR));
        }
        // Named by its content, so that an image left over from another version grades nothing.
        String name = "playmark-" + new Digest().add(jar).hex() + ".jar";
        return zip.add("image/" + name, jar)
                .add(
                        "image/Dockerfile",
                        Payload.template("prairielearn.Dockerfile", Map.of("base", JDK_IMAGE, "jar", name)))
                .add("image/.gitignore", "*.jar\n")
                .addScript("tests/run", entryScript("${PLAYMARK_IMAGE:-/opt/playmark}/" + name));
    }

    private static String entryScript(String jar) {
        return Payload.template("prairielearn-run.sh", Map.of("jar", jar));
    }

    private static String quoted(String text) {
        return Json.line(new TextNode(text)).strip();
    }

    /** Shortens the explanations until the result fits. If even none is too much, the score stands alone. */
    public static String result(Sheet sheet) {
        Result result = sheet.result();
        if (result.status() != Result.Status.GRADED) {
            // Code that does not compile costs no attempt either, as in PrairieLearn's own Java grader.
            String line = sheet.isOurFault() ? Sheet.OUR_FAULT : "Your submission could not be graded.";
            return Json.line(Json.object()
                    .put("gradable", false)
                    .put("format_errors", line)
                    .put("output", sheet.summary()));
        }
        ObjectNode root = Json.object()
                .put("gradable", true)
                .put("score", result.score() / result.maxScore())
                .put("output", sheet.summary());
        for (int longest = Sheet.LONGEST_TEXT; longest > 0; longest /= 2) {
            addTests(root.putArray("tests"), sheet, longest);
            String text = Json.line(root);
            if (text.length() < MOST_BYTES) {
                return text;
            }
        }
        root.remove("tests");
        return Json.line(root);
    }

    private static void addTests(ArrayNode tests, Sheet sheet, int longest) {
        Stream.concat(sheet.open().stream(), sheet.hiddenAsOne().stream())
                .forEach(row -> tests.addObject()
                        .put("name", row.name())
                        .put("points", row.check().score())
                        .put("max_points", row.check().maxScore())
                        .put("output", Sheet.clipped(row.explanation(), longest)));
    }
}
