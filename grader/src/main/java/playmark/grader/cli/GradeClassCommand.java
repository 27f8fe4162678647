package playmark.grader.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import playmark.engine.Game;
import playmark.grader.assignment.Suite;
import playmark.grader.classrun.ClassRun;
import playmark.grader.classrun.LastPolicy;
import playmark.grader.classrun.Summary;
import playmark.grader.classrun.WrongGame;
import playmark.grader.gradebook.Row;
import playmark.grader.gradebook.Uploads;
import playmark.grader.gradebook.Worksheet;
import playmark.grader.input.InputException;
import playmark.grader.input.TextFile;
import playmark.grader.intake.Export;
import playmark.grader.policy.Policy;
import playmark.grader.result.Result;
import playmark.grader.term.Term;
import playmark.grader.worker.Containment;

@Command(name = "grade-class", description = "Grades a class. Run it again to carry on, or to regrade.")
final class GradeClassCommand extends Subcommand {
    private static final int MOST_LISTED = 20;

    @Parameters(paramLabel = "PATH", description = "A Canvas, Moodle or Gradescope export, or a folder of submissions.")
    private Path path;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The results folder.")
    private Path folder;

    @Mixin
    private JobsOption jobsOption;

    @Option(names = "--worksheet", paramLabel = "FILE", description = "Moodle's grading worksheet, to be filled in.")
    private @Nullable Path worksheet;

    @Option(
            names = "--canvas-column",
            paramLabel = "HEADER",
            description = "The assignment's column in Canvas's gradebook, such as 'Project 3 (48213)'.")
    private @Nullable String canvasColumn;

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
            throw new InputException("--out must lie outside " + TextFile.name(path) + ", or it would be graded too");
        }
        Suite suite = milestone.narrow(BrokenSuiteException.readOrThrow(assignment()));
        Policy policy = policy();
        var uploads =
                new Uploads(canvasColumn, worksheet == null ? null : Worksheet.read(worksheet), policy.canvasColumns());
        Summary summary;
        Optional<String> wrongGame;
        try (Export export = Export.open(path)) {
            wrongGame = checkGame(export, suite.assignment().game());
            wrongGame.ifPresent(this::warn);
            Term term = Term.of(suite, export, policy, uploads.worksheet());
            warn(Containment.describe());
            export.warnings().forEach(warning -> warn("Warning: " + warning));
            try (var progress = new Progress("Grading", term.teams().size(), err())) {
                summary = ClassRun.run(suite, export, term, folder, uploads, jobs, progress::step);
            }
        }
        Optional<String> lostPolicy =
                LastPolicy.replace(folder, Optional.ofNullable(policyFolder), !policy.equals(Policy.EMPTY));
        int exit = report(summary);
        // Last, where a long summary cannot push them off the screen.
        lostPolicy.ifPresent(this::say);
        wrongGame.ifPresent(this::say);
        return exit;
    }

    /** Refuses a class that handed in another game, unless the TA chose the assignment. Then it gives a warning. */
    private Optional<String> checkGame(Export export, Game assigned) {
        return WrongGame.in(export, assigned).map(wrong -> {
            String found = "most of these submissions are for " + wrong.game().title() + ", not " + assigned.title()
                    + " (" + wrong.count() + " of the " + wrong.read() + " looked at).";
            String flag = "--assignment " + wrong.game().id();
            if (chosenAssignment == null) {
                throw new InputException(TextFile.name(path) + ": " + found + " Nothing was graded. Add " + flag
                        + ", or --assignment with your course's folder. To grade them as " + assigned.title()
                        + " all the same, add --assignment " + assigned.id() + ".");
            }
            return "WARNING: " + found + " Do not upload these grades unless you meant that. Otherwise run again with "
                    + flag + " and another --out.";
        });
    }

    private Policy policy() {
        if (policyFolder != null && Files.notExists(policyFolder)) {
            throw new InputException(TextFile.name(policyFolder) + ": there is no such policy folder");
        }
        if (policyFolder == null && !Files.isDirectory(folder)) {
            // Results that are yet to be made hold no policy, and failing to make them is not bad input.
            return Policy.EMPTY;
        }
        Policy policy = Policy.read(policyFolder == null ? folder.resolve("policy") : policyFolder);
        policy.warnings().forEach(warning -> warn("Warning: " + warning));
        return policy;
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
        say("Assignment: " + summary.results().title());
        say(count(rows.size(), "submission") + ": " + (rows.size() - ungradable - failed.size()) + " graded, "
                + ungradable + " ungradable"
                + (summary.reused() > 0 ? "; " + summary.reused() + " needed no new replay." : "."));
        list("Not graded, through the grader's own fault; run the command again:", failed);
        list("Files that belong to nobody:", summary.results().strays());
        summary.results().flagged().forEach((kind, lines) -> list(kind.heading() + ":", lines));
        list(
                "Grades under the policy:",
                summary.results().grades().stream()
                        .filter(grade -> !grade.working().rules().isEmpty())
                        .map(grade -> grade.who() + ": " + grade.award().arithmetic())
                        .toList());
        list("Grades that moved:", summary.moved());
        summary.advice().forEach(this::say);
        say("Copies to return to students are in " + TextFile.name(folder.resolve("feedback")) + ".");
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
