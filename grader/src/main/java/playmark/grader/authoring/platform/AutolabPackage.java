package playmark.grader.authoring.platform;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.write.TarBuilder;
import playmark.grader.base.write.ZipBuilder;
import playmark.grader.feedback.report.AsciiJsonWriter;
import playmark.grader.sandbox.worker.WorkerSet;
import playmark.stage.Ids;

/** Autolab's two files, and the standard output whose last line is the result. Students read all of that output. */
public final class AutolabPackage {
    /** A problem worth nothing, and the only score after a crash. With none, Autolab would release a 0 for each. */
    private static final String PLACEHOLDER = "Autograder";

    private static final int LONGEST_EXPLANATION = 4000;

    private AutolabPackage() {}

    public static ZipBuilder publish(ScenarioSuite suite, WorkerSet workers) {
        ZipBuilder inner = PlatformPackageFiles.of("", suite, workers)
                .add(PlatformPackageFiles.JAR, PlatformPackageFiles.jar(suite))
                .add(PlatformPackageFiles.CRASHED, result(PlatformResult.crashed()));
        return PlatformPackageFiles.withTrial(new ZipBuilder(), "autolab")
                .add("autograde.tar", TarBuilder.of(inner.files()))
                .add("autograde-Makefile", PlatformPackageFiles.template("autolab.mk"))
                .add("Dockerfile", PlatformPackageFiles.template("autolab.Dockerfile"))
                .add("hook.rb", PlatformPackageFiles.template("autolab-hook.rb"));
    }

    public static String result(PlatformResult grade) {
        var text = new StringBuilder(grade.summary()).append("\n\n");
        Stream.concat(grade.open().stream().filter(row -> !row.passed()), grade.hiddenAsOne().stream())
                .forEach(row -> text.append(paragraph(row)));
        ObjectNode root = AsciiJsonWriter.object();
        ObjectNode scores = root.putObject("scores").put(PLACEHOLDER, 0);
        for (RubricPart part : RubricPart.values()) {
            List<ScoredCheck> checks = grade.result().checksOf(part);
            if (!grade.isOurFault() && PointsMath.sum(checks, ScoredCheck::maxScore) > 0) {
                scores.put(StringUtils.capitalize(Ids.of(part.name())), PointsMath.sum(checks, ScoredCheck::score));
            }
        }
        if (grade.isOurFault()) {
            // Autolab ignores it, but copies this line into the assessment's log, where staff can search for it.
            root.put("grader_error", true);
        }
        return text + AsciiJsonWriter.of(root) + "\n";
    }

    private static String paragraph(PlatformResult.Row row) {
        String explanation = "\n  " + PlatformResult.clipped(row.explanation(), LONGEST_EXPLANATION);
        return row.name() + "   " + row.points() + explanation.stripTrailing() + "\n\n";
    }
}
