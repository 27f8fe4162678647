package playmark.grader.authoring.platform;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.Map;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.text.Phrases;
import playmark.grader.base.write.ZipBuilder;
import playmark.grader.feedback.report.AsciiJsonWriter;
import playmark.grader.grading.lateness.LatePenaltyRule;
import playmark.grader.sandbox.worker.WorkerSet;

/**
 * Gradescope's autograder zip and its {@code results.json}. That file must have a score, so the grader's own fault
 * leaves none, and Gradescope then reports that the autograder failed.
 */
public final class GradescopePackage {
    /** Not the due date, which passes while students with extensions are still at work. */
    private static final String LATER = "after_published";

    private static final String NOW = "visible";

    private GradescopePackage() {}

    public static ZipBuilder publish(ScenarioSuite suite, WorkerSet workers, LatePenaltyRule policy, ZoneId zone) {
        Map<String, String> values = Map.of(
                "penalty", BigDecimal.valueOf(policy.percentPerDay()).toPlainString(),
                "grace", String.valueOf(policy.grace().toMinutes()),
                "zone", zone.getId());
        return PlatformPackageFiles.withTrial(PlatformPackageFiles.of("", suite, workers), "gradescope")
                .add(PlatformPackageFiles.JAR, PlatformPackageFiles.jar(suite))
                .addScript("setup.sh", PlatformPackageFiles.template("gradescope-setup.sh"))
                .addScript("run_autograder", PlatformPackageFiles.template("gradescope-run.sh", values));
    }

    public static String result(PlatformResult grade, LatePenaltyRule policy, long daysLate) {
        if (grade.isOurFault()) {
            throw new IllegalArgumentException("the grader's own fault has no score");
        }
        double earned = grade.result().score();
        ObjectNode root = AsciiJsonWriter.object()
                .put("score", policy.scoreAfter(earned, daysLate))
                .put("output", grade.summary() + lateness(policy, daysLate))
                .put("output_format", "text")
                .put("test_output_format", "text")
                .put("test_name_format", "text")
                .put("visibility", NOW)
                .put("stdout_visibility", "hidden");
        root.putObject("extra_data")
                .put("grader_error", false)
                .put("revision", grade.revision())
                .put("earned", earned)
                .put("days_late", daysLate);
        ArrayNode tests = root.putArray("tests");
        PlatformResult.Row atHome = grade.testsAtHome();
        for (PlatformResult.Row row : grade.open()) {
            // The tests part is scaled by the behaviour score, from which the hidden points could be worked out.
            if (atHome != null && atHome.check().id().equals(row.check().id())) {
                unscored(tests, atHome, NOW).put("name", atHome.name() + ", going by the visible scenarios");
                scored(tests, row, LATER);
            } else {
                scored(tests, row, NOW);
            }
        }
        grade.hidden().forEach(row -> scored(tests, row, LATER));
        return AsciiJsonWriter.of(root) + "\n";
    }

    private static String lateness(LatePenaltyRule policy, long days) {
        if (days == 0) {
            return "";
        }
        double percent = policy.percentOff(days);
        return "\n\nSubmitted " + Phrases.count(days, "day") + " late"
                + (percent == 0 ? "." : ", which costs " + PointsMath.text(percent) + "% of the points earned.");
    }

    private static void scored(ArrayNode tests, PlatformResult.Row row, String visibility) {
        unscored(tests, row, visibility)
                .put("score", row.check().score())
                .put("max_score", row.check().maxScore());
    }

    private static ObjectNode unscored(ArrayNode tests, PlatformResult.Row row, String visibility) {
        return tests.addObject()
                .put("name", row.name())
                .put("status", row.passed() ? "passed" : "failed")
                .put("output", PlatformResult.clipped(row.explanation(), PlatformResult.LONGEST_TEXT))
                .put("visibility", visibility);
    }
}
