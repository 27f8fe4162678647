package playmark.grader.platform;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.Map;
import playmark.grader.assignment.Suite;
import playmark.grader.lateness.LatePolicy;
import playmark.grader.output.Zip;
import playmark.grader.result.Check;
import playmark.grader.result.Points;
import playmark.grader.worker.Workers;

/**
 * Gradescope's autograder zip and its {@code results.json}. That file must have a score, so the grader's own fault
 * leaves none, and Gradescope then reports that the autograder failed.
 */
public final class Gradescope {
    /** Not the due date, which passes while students with extensions are still at work. */
    private static final String LATER = "after_published";

    private static final String NOW = "visible";

    private Gradescope() {}

    public static Zip publish(Suite suite, Workers workers, LatePolicy policy, ZoneId zone) {
        Map<String, String> values = Map.of(
                "penalty", BigDecimal.valueOf(policy.percentPerDay()).toPlainString(),
                "grace", String.valueOf(policy.grace().toMinutes()),
                "zone", zone.getId());
        return Payload.withTrial(Payload.of("", suite, workers), "gradescope")
                .add(Payload.JAR, Payload.jar(suite))
                .addScript("setup.sh", Payload.template("gradescope-setup.sh"))
                .addScript("run_autograder", Payload.template("gradescope-run.sh", values));
    }

    public static String result(Sheet sheet, LatePolicy policy, long daysLate) {
        if (sheet.isOurFault()) {
            throw new IllegalArgumentException("the grader's own fault has no score");
        }
        double earned = sheet.result().score();
        ObjectNode root = Json.object()
                .put("score", policy.scoreAfter(earned, daysLate))
                .put("output", sheet.summary() + lateness(policy, daysLate))
                .put("output_format", "text")
                .put("test_output_format", "text")
                .put("test_name_format", "text")
                .put("visibility", NOW)
                .put("stdout_visibility", "hidden");
        root.putObject("extra_data")
                .put("grader_error", false)
                .put("revision", sheet.revision())
                .put("earned", earned)
                .put("days_late", daysLate);
        ArrayNode tests = root.putArray("tests");
        Sheet.Row atHome = sheet.testsAtHome();
        for (Sheet.Row row : sheet.open()) {
            // The tests part is scaled by the behaviour score, from which the hidden points could be worked out.
            if (atHome != null && atHome.check().id().equals(row.check().id())) {
                unscored(tests, atHome, NOW).put("name", atHome.name() + ", going by the visible scenarios");
                scored(tests, row, LATER);
            } else {
                scored(tests, row, NOW);
            }
        }
        sheet.hidden().forEach(row -> scored(tests, row, LATER));
        return Json.line(root);
    }

    private static String lateness(LatePolicy policy, long days) {
        if (days == 0) {
            return "";
        }
        double percent = policy.percentOff(days);
        return "\n\nSubmitted " + days + (days == 1 ? " day" : " days") + " late"
                + (percent == 0 ? "." : ", which costs " + Points.text(percent) + "% of the points earned.");
    }

    private static void scored(ArrayNode tests, Sheet.Row row, String visibility) {
        unscored(tests, row, visibility)
                .put("score", row.check().score())
                .put("max_score", row.check().maxScore());
    }

    private static ObjectNode unscored(ArrayNode tests, Sheet.Row row, String visibility) {
        return tests.addObject()
                .put("name", row.name())
                .put("status", row.check().status() == Check.Status.PASSED ? "passed" : "failed")
                .put("output", Sheet.clipped(row.explanation(), Sheet.LONGEST_TEXT))
                .put("visibility", visibility);
    }
}
