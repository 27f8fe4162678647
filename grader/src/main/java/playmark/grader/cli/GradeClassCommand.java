package playmark.grader.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import playmark.grader.assignment.Suite;
import playmark.grader.classrun.ClassRun;
import playmark.grader.classrun.Summary;
import playmark.grader.gradebook.Row;
import playmark.grader.gradebook.Uploads;
import playmark.grader.gradebook.Worksheet;
import playmark.grader.input.InputException;
import playmark.grader.input.TextFile;
import playmark.grader.intake.Export;
import playmark.grader.result.Result;
import playmark.grader.worker.Containment;

@Command(name = "grade-class", description = "Grades a class. Run it again to carry on, or to regrade.")
final class GradeClassCommand extends Subcommand {
    private static final int MOST_DEFAULT_JOBS = 4;
    private static final int MOST_LISTED = 20;

    @Parameters(paramLabel = "PATH", description = "A Canvas, Moodle or Gradescope export, or a folder of submissions.")
    private Path path;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The results folder.")
    private Path folder;

    @Option(names = "--jobs", paramLabel = "N", description = "Submissions at a time. Default: one a core, up to 4.")
    private int jobs = Math.min(MOST_DEFAULT_JOBS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--worksheet", paramLabel = "FILE", description = "Moodle's grading worksheet, to be filled in.")
    private @Nullable Path worksheet;

    @Option(
            names = "--canvas-column",
            paramLabel = "HEADER",
            description = "The assignment's column in Canvas's gradebook, such as 'Project 3 (48213)'.")
    private @Nullable String canvasColumn;

    @Mixin
    private MilestoneOption milestone;

    @Override
    public Integer call() {
        if (jobs < 1) {
            throw new InputException("--jobs must be at least 1");
        }
        if (folder.toAbsolutePath().normalize().startsWith(path.toAbsolutePath().normalize())) {
            throw new InputException("--out must lie outside " + TextFile.name(path) + ", or it would be graded too");
        }
        Suite suite = milestone.narrow(BrokenSuiteException.readOrThrow(assignment()));
        var uploads = new Uploads(canvasColumn, worksheet == null ? null : Worksheet.read(worksheet));
        Summary summary;
        try (Export export = Export.open(path)) {
            warn(Containment.describe());
            export.warnings().forEach(warning -> warn("Warning: " + warning));
            try (var progress = new Progress("Grading", export.handins().size(), err())) {
                summary = ClassRun.run(suite, export, folder, uploads, jobs, progress::step);
            }
        }
        return report(summary);
    }

    private int report(Summary summary) {
        List<Row> rows = summary.results().rows();
        List<String> failed = rows.stream()
                .filter(row -> row.status() == Result.Status.GRADER_ERROR)
                .map(row -> row.handin().id() + ": "
                        + row.message().lines().findFirst().orElse(""))
                .toList();
        long ungradable = rows.stream()
                .filter(row -> row.status() == Result.Status.UNGRADABLE)
                .count();
        say(count(rows.size(), "submission") + ": " + (rows.size() - ungradable - failed.size()) + " graded, "
                + ungradable + " ungradable"
                + (summary.reused() > 0 ? "; " + summary.reused() + " needed no new replay." : "."));
        list("Not graded, through the grader's own fault; run the command again:", failed);
        list("Files that belong to nobody:", summary.results().strays());
        list("Grades that moved:", summary.moved());
        summary.advice().forEach(this::say);
        return failed.isEmpty() ? Exit.DONE : Exit.OUR_FAULT;
    }

    private void list(String heading, List<String> lines) {
        if (!lines.isEmpty()) {
            say(heading);
            lines.stream().limit(MOST_LISTED).forEach(line -> say("  " + line));
        }
        if (lines.size() > MOST_LISTED) {
            say("  and " + (lines.size() - MOST_LISTED) + " more");
        }
    }
}
