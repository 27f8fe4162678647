package playmark.grader.platform;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Stream;
import playmark.grader.assignment.Suite;
import playmark.grader.output.Tar;
import playmark.grader.output.Zip;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Points;
import playmark.grader.worker.Workers;

/** Autolab's two files, and the standard output whose last line is the result. Students read all of that output. */
public final class Autolab {
    /** A problem worth nothing, and the only score after a crash. With none, Autolab would release a 0 for each. */
    private static final String PLACEHOLDER = "Autograder";

    private static final int LONGEST_EXPLANATION = 4000;

    private Autolab() {}

    public static Zip publish(Suite suite, Workers workers) {
        Zip inner = Payload.of("", suite, workers)
                .add(Payload.JAR, Payload.jar(suite))
                .add(Payload.CRASHED, result(Sheet.crashed()));
        return Payload.withTrial(new Zip(), "autolab")
                .add("autograde.tar", Tar.of(inner.files()))
                .add("autograde-Makefile", Payload.template("autolab.mk"))
                .add("Dockerfile", Payload.template("autolab.Dockerfile"))
                .add("hook.rb", Payload.template("autolab-hook.rb"));
    }

    public static String result(Sheet sheet) {
        var text = new StringBuilder(sheet.summary()).append("\n\n");
        Stream.concat(
                        sheet.open().stream().filter(row -> row.check().status() != Check.Status.PASSED),
                        sheet.hiddenAsOne().stream())
                .forEach(row -> text.append(row.name())
                        .append("   ")
                        .append(Points.outOf(row.check().score(), row.check().maxScore()))
                        .append(("\n  " + Sheet.clipped(row.explanation(), LONGEST_EXPLANATION)).stripTrailing())
                        .append("\n\n"));
        ObjectNode root = Json.object();
        ObjectNode scores = root.putObject("scores").put(PLACEHOLDER, 0);
        for (Part part : Part.values()) {
            List<Check> checks = sheet.result().checksOf(part);
            if (!sheet.isOurFault() && Points.sum(checks, Check::maxScore) > 0) {
                scores.put(problem(part), Points.sum(checks, Check::score));
            }
        }
        if (sheet.isOurFault()) {
            // Autolab ignores it, but copies this line into the assessment's log, where staff can search for it.
            root.put("grader_error", true);
        }
        return text + Json.line(root);
    }

    private static String problem(Part part) {
        return switch (part) {
            case BEHAVIOUR -> "Behaviour";
            case DESIGN -> "Design";
            case TESTS -> "Tests";
        };
    }
}
