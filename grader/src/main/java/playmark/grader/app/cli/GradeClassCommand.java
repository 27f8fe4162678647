package playmark.grader.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import playmark.engine.Game;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.text.Phrases;
import playmark.grader.course.ClassRun;
import playmark.grader.course.ClassRunSummary;
import playmark.grader.course.LastPolicyLocation;
import playmark.grader.course.PendingSearch;
import playmark.grader.course.WrongGameCheck;
import playmark.grader.course.copies.JplagRun;
import playmark.grader.course.export.ClassExport;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.course.finalgrade.GradeFlag;
import playmark.grader.course.gradebook.GradebookRow;
import playmark.grader.course.gradebook.LmsUploadOptions;
import playmark.grader.course.gradebook.MoodleWorksheet;
import playmark.grader.course.policy.CoursePolicy;
import playmark.grader.sandbox.worker.ContainmentDescription;

@Command(name = "grade-class", description = "Grades a class. Run it again to carry on, or to regrade.")
final class GradeClassCommand extends AssignmentSubcommand {
    private static final int MOST_LISTED = 20;
    private static final Set<GradeFlag.Kind> MARKING =
            Set.of(GradeFlag.Kind.UNMARKED, GradeFlag.Kind.MARKS_OUTDATED, GradeFlag.Kind.MARKS_CONFLICT);

    @Parameters(
            paramLabel = "PATH",
            description = "An LMS's or Gradescope's export, or a folder of submissions or clones.")
    private Path path;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The results folder.")
    private Path folder;

    @Mixin
    private JobsOption jobsOption;

    @Option(names = "--worksheet", paramLabel = "FILE", description = "Moodle's grading worksheet, to be filled in.")
    private @Nullable Path worksheet;

    @Option(
            names = {"--column", "--canvas-column"},
            paramLabel = "HEADER",
            description = "The assignment's column in the LMS's gradebook, such as 'Project 3 (48213)'.")
    private @Nullable String column;

    @Option(names = "--jplag", paramLabel = "JAR", description = "Also runs this JPlag, and lists its pairs.")
    private @Nullable Path jplag;

    @Option(
            names = "--policy",
            paramLabel = "DIR",
            description = "The roster, groups, deadline and appeals. Default: the folder 'policy' in --out.")
    private @Nullable Path policyFolder;

    @Mixin
    private MilestoneOption milestone;

    @Override
    public Integer call() {
        int jobs = jobsOption.count();
        if (folder.toAbsolutePath().normalize().startsWith(path.toAbsolutePath().normalize())) {
            throw new InputException(
                    "--out must lie outside " + TextFileReader.name(path) + ", or it would be graded too");
        }
        ScenarioSuite suite = milestone.narrow(BrokenSuiteException.readOrThrow(assignment()));
        CoursePolicy policy = policy();
        var uploads = new LmsUploadOptions(
                column, worksheet == null ? null : MoodleWorksheet.read(worksheet), policy.lmsColumns());
        try (ClassExport export = ClassExport.open(path, policy.exportHints())) {
            if (chosenAssignment == null) {
                refuseWrongGame(export, suite.assignment().game());
            }
            var run = new ClassRun(suite, export, policy, uploads, folder);
            if (jplag != null) {
                run.alsoRun(new JplagRun(jplag));
            }
            if (policyFolder == null) {
                LastPolicyLocation.requireUsual(folder);
            }
            warn(ContainmentDescription.describe());
            export.warnings().forEach(warning -> warn("Warning: " + warning));
            try (var progress = new ProgressDisplay("Grading", run.size(), err())) {
                return run.run(jobs, progress::step, (summary, search) -> {
                    progress.finish();
                    // All this comes before the search, which may be interrupted.
                    LastPolicyLocation.record(
                            folder, policy.equals(CoursePolicy.EMPTY) ? Optional.empty() : Optional.of(policyFolder()));
                    int status = report(summary);
                    out().flush();
                    searchForCauses(search);
                    return status;
                });
            }
        }
    }

    private void searchForCauses(PendingSearch search) {
        if (search.size() == 0) {
            return;
        }
        warn("The grades are written, and any settled ones can be uploaded. Now searching "
                + Phrases.count(search.size(), "submission")
                + " for the causes of their failures: wait for that before you return the feedback.");
        err().flush();
        List<String> troubles;
        try (var progress = new ProgressDisplay("Searching", search.size(), err())) {
            troubles = search.run(progress::step);
        }
        Phrases.firstLines(troubles, MOST_LISTED).forEach(trouble -> warn("Warning: " + trouble));
    }

    private void refuseWrongGame(ClassExport export, Game assigned) {
        WrongGameCheck.in(export, assigned).ifPresent(wrong -> {
            throw new InputException(
                    path,
                    "most of these submissions are for "
                            + wrong.game().title() + ", not " + assigned.title()
                            + " (" + wrong.count() + " of the " + wrong.read()
                            + " looked at). Nothing was graded. Add --assignment "
                            + wrong.game().id()
                            + ", or --assignment with your course's folder. To grade them as " + assigned.title()
                            + " all the same, add --assignment " + assigned.id() + ".");
        });
    }

    private Path policyFolder() {
        return policyFolder == null ? folder.resolve(LastPolicyLocation.USUAL_FOLDER) : policyFolder;
    }

    private CoursePolicy policy() {
        if (policyFolder != null && Files.notExists(policyFolder)) {
            throw new InputException(policyFolder, "there is no such policy folder");
        }
        if (policyFolder == null && !Files.isDirectory(folder)) {
            // Results that are yet to be made hold no policy, and failing to make them is not bad input.
            return CoursePolicy.EMPTY;
        }
        CoursePolicy policy = CoursePolicy.read(policyFolder());
        policy.warnings().forEach(warning -> warn("Warning: " + warning));
        return policy;
    }

    private int report(ClassRunSummary summary) {
        List<GradebookRow> rows = summary.results().rows();
        List<String> failed = rows.stream()
                .filter(row -> row.status() == RawResult.Status.GRADER_ERROR)
                .map(row -> row.handin().id() + ": "
                        + row.message().lines().findFirst().orElse(""))
                .toList();
        long ungradable = rows.stream()
                .filter(row -> row.status() == RawResult.Status.UNGRADABLE)
                .count();
        listHeld(summary);
        say("Assignment: " + summary.results().title());
        say(Phrases.count(rows.size(), "submission") + ": " + (rows.size() - ungradable - failed.size()) + " graded, "
                + ungradable + " ungradable"
                + (summary.reused() > 0 ? "; " + summary.reused() + " needed no new replay." : "."));
        list("Not graded, through the grader's own fault; run the command again:", failed);
        list("Files that belong to nobody:", summary.results().strays());
        listFlagged(summary, false);
        list(
                "Grades under the policy:",
                summary.results().grades().stream()
                        .filter(grade -> grade.calculation().isAltered())
                        .map(grade -> grade.who() + ": " + grade.award().arithmetic())
                        .toList());
        list("Grades that moved:", summary.moved());
        if (!summary.results().similar().isEmpty()) {
            say("Similar code: " + Phrases.count(summary.results().similar().size(), "pair")
                    + ", on the class page. It changes no grade.");
        }
        summary.advice().forEach(this::say);
        say("Copies to return to students are in " + TextFileReader.name(folder.resolve("feedback")) + ".");
        return failed.isEmpty() ? ExitStatus.DONE : ExitStatus.OUR_FAULT;
    }

    private void listHeld(ClassRunSummary summary) {
        long held = summary.results().grades().stream()
                .filter(grade -> grade.status() == FinalGrade.Status.HELD)
                .count();
        if (held > 0) {
            say("Held: " + Phrases.count(held, "student")
                    + ", in no upload and with no feedback. Settle each, and run the command again.");
            listFlagged(summary, true);
            if (summary.results().flagged().keySet().stream().anyMatch(MARKING::contains)) {
                say("To mark, or to settle marks: " + RerunCommandLine.launcher() + " mark "
                        + RerunCommandLine.word(TextFileReader.name(folder)));
            }
            summary.wantedTimes()
                    .ifPresent(file ->
                            say("The wanted times are in " + TextFileReader.name(file) + ". Fill it in, and save it as "
                                    + TextFileReader.name(policyFolder().resolve("timestamps.csv"))
                                    + ", or merge it into that file."));
            say("");
        }
    }

    private void listFlagged(ClassRunSummary summary, boolean holds) {
        summary.results()
                .flagged()
                .forEach((kind, lines) -> list(kind.heading() + ":", kind.holds() == holds ? lines : List.of()));
    }

    private void list(String heading, List<String> lines) {
        if (!lines.isEmpty()) {
            say(heading);
            Phrases.firstLines(lines, MOST_LISTED).forEach(line -> say("  " + line));
        }
    }
}
