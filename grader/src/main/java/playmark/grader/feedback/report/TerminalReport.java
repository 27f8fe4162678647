package playmark.grader.feedback.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import playmark.grader.assignment.Assignment;
import playmark.grader.base.result.FinalGradeNotice;
import playmark.grader.base.result.HandMark;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.text.Phrases;
import playmark.grader.base.text.ShellQuoting;
import playmark.grader.base.text.TerminalSafeText;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.HiddenScenarioTotal;
import playmark.grader.feedback.NextMilestone;
import playmark.grader.feedback.report.TerminalWriter.Ink;
import playmark.grader.sandbox.studenttests.StudentTestResults;
import playmark.grader.sandbox.studenttests.TestsPartScorer;
import playmark.stage.Ids;

/** A grade as a student reads it in a terminal: root causes first, and the score on the last line. */
public final class TerminalReport {
    private static final int IN_FULL_FOR_A_BEGINNER = 3;

    private final ExplainedResult feedback;
    private final RawResult result;
    private final ReportAudience reader;
    private final boolean isFinal;
    private final TerminalWriter out;
    private final FailureTextWriter failures;

    private TerminalReport(ExplainedResult feedback, Assignment assignment, ReportAudience reader, boolean isFinal) {
        this.isFinal = isFinal;
        this.feedback = feedback;
        this.result = feedback.result();
        this.reader = reader;
        this.out = new TerminalWriter(reader.colour());
        this.failures = new FailureTextWriter(assignment, reader, out);
    }

    public static String of(ExplainedResult feedback, Assignment assignment, ReportAudience reader) {
        return of(feedback, assignment, reader, List.of());
    }

    /** The same, ending with each student's final grade. */
    public static String of(
            ExplainedResult feedback, Assignment assignment, ReportAudience reader, List<FinalGradeNotice> awards) {
        var report = new TerminalReport(feedback, assignment, reader, !awards.isEmpty());
        report.write();
        awards.forEach(report::award);
        return report.out.text();
    }

    /** One failure's explanation, for a test runner that shows its name and score by itself. */
    public static String ofOne(ExplainedFailure finding, Assignment assignment) {
        return alone(assignment, text -> text.explanation(finding, Optional.empty()));
    }

    /** The same for a check that has no more to it than its message. */
    public static String ofOne(ScoredCheck check, Assignment assignment) {
        return alone(assignment, text -> text.explanation(check));
    }

    /** The same for any check of a grade, with its finding if it has one. */
    public static String ofOne(ScoredCheck check, ExplainedResult feedback, Assignment assignment) {
        return feedback.findings().stream()
                .filter(finding -> finding.check().id().equals(check.id()))
                .findFirst()
                .map(finding -> alone(
                        assignment,
                        text -> text.explanation(
                                finding,
                                feedback.causeLedBy(Objects.requireNonNullElse(finding.follows(), check.id()))
                                        .map(cause -> finding.follows() == null ? cause : cause.withoutFirstSign()))))
                .orElseGet(() -> ofOne(check, assignment));
    }

    /** Only the places of the bugs, for a reader who has just had the rest. Empty if none is known. */
    public static String ofPlaces(ExplainedResult feedback, Assignment assignment, ReportAudience reader) {
        var out = new TerminalWriter(reader.colour());
        var failures = new FailureTextWriter(assignment, reader, out);
        for (ExplainedFailure finding : feedback.findings()) {
            feedback.causeLedBy(finding.check().id())
                    .filter(cause -> !cause.advice().isEmpty())
                    .ifPresent(cause -> {
                        failures.heading(finding.check());
                        failures.place(cause);
                        out.gap();
                    });
        }
        return out.text();
    }

    private static String alone(Assignment assignment, Consumer<FailureTextWriter> writing) {
        var out = new TerminalWriter(false);
        writing.accept(new FailureTextWriter(assignment, ReportAudience.AT_HOME, out));
        return out.text().strip();
    }

    private void write() {
        out.add(Ink.BOLD, result.title()).line(Ink.FAINT, " (revision " + feedback.revision() + ")");
        out.gap();
        if (result.status() != RawResult.Status.GRADED) {
            out.line(result.message());
            out.gap();
            notes();
            boolean ours = result.status() == RawResult.Status.GRADER_ERROR;
            out.line(Ink.RED, ours ? "No score." : "Ungradable: " + PointsMath.outOf(0, result.maxScore()));
            return;
        }
        NextMilestone next = feedback.next();
        if (next != null) {
            milestone(next);
        }
        rootCauses();
        theRest();
        if (result.fullMarks() && !reader.onward().isEmpty()) {
            out.line(Ink.BOLD, reader.onward());
            out.gap();
        }
        notes();
        for (RubricPart part : RubricPart.values()) {
            summary(part, result.checksOf(part));
        }
        out.line(
                result.fullMarks() ? Ink.GREEN : Ink.BOLD,
                "Score: " + PointsMath.outOf(result.score(), result.maxScore()));
    }

    private void award(FinalGradeNotice award) {

        for (HandMark mark : award.marks()) {
            out.gap();
            out.line(Ink.BOLD, "Marked by hand. " + mark.heading());
            for (HandMark.Remark remark : mark.remarks()) {
                ((remark.place().isEmpty() ? "" : remark.place() + ": ") + remark.text())
                        .lines()
                        .forEach(line -> out.paragraph(Ink.PLAIN, 2, line));
                if (!remark.code().isEmpty()) {
                    out.line(Ink.FAINT, "      " + remark.code());
                }
            }
        }
        out.gap();
        out.line(Ink.BOLD, "Final grade of " + award.student() + ": " + award.grade());
        award.steps().forEach(step -> out.paragraph(Ink.PLAIN, 2, step));
        award.facts().forEach(fact -> out.paragraph(Ink.PLAIN, 2, fact));
        if (!award.submission().isEmpty()) {
            out.line(Ink.FAINT, "  Submission " + award.submission());
        }
        out.line(Ink.FAINT, "  Revision " + award.revision());
    }

    private void milestone(NextMilestone next) {
        next.met().forEach(title -> out.add(Ink.GREEN, "✓ ").line(title));
        String heading = "Milestone: " + next.title();
        if (next.oneOfSeveral()) {
            heading = (isFinal ? "First milestone not met, " : "Next milestone, ") + next.number() + " of "
                    + next.milestones() + ": " + next.title() + " (--milestone " + ShellQuoting.of(next.id()) + ")";
        }
        out.add(Ink.BOLD, heading + ".")
                .line(" It passes " + next.passed() + " of its " + next.scenarios() + " scenarios.");
        out.gap();
    }

    private void rootCauses() {
        List<ExplainedFailure> now =
                feedback.findings().stream().filter(finding -> !finding.later()).toList();
        List<ExplainedFailure> roots =
                now.stream().filter(finding -> finding.follows() == null).toList();
        int inFull = feedback.next() == null ? roots.size() : Math.min(roots.size(), IN_FULL_FOR_A_BEGINNER);
        for (ExplainedFailure root : roots.subList(0, inFull)) {
            failures.full(
                    root,
                    now.stream()
                            .filter(finding -> root.check().id().equals(finding.follows()))
                            .toList(),
                    feedback.causeLedBy(root.check().id()));
        }
        if (inFull < roots.size()) {
            out.line("After those, look at these. To see one in full: " + reader.command() + " --only NAME");
            roots.subList(inFull, roots.size()).forEach(root -> failures.heading(root.check()));
            out.gap();
        }
        failures.refusals(feedback.findings(), roots.subList(0, inFull));
    }

    /** While whole milestones are missing, so are most classes, and the other parts have little to say. */
    private void theRest() {
        Set<String> explained = feedback.findings().stream()
                .map(finding -> finding.check().id())
                .collect(Collectors.toSet());
        List<ScoredCheck> rest = result.checks().stream()
                .filter(check -> check.status() != ScoredCheck.Status.PASSED && !explained.contains(check.id()))
                .filter(check -> !HiddenScenarioTotal.is(check))
                .toList();
        List<ScoredCheck> later = feedback.findings().stream()
                .filter(ExplainedFailure::later)
                .map(ExplainedFailure::check)
                .toList();
        boolean asked = result.checksOf(RubricPart.BEHAVIOUR).isEmpty();
        List<ScoredCheck> shown = rest.stream()
                .filter(check -> asked || !check.waitsForSprites())
                .filter(check -> later.isEmpty() || (check.part() != RubricPart.TESTS && check.maxScore() > 0))
                .toList();
        shown.forEach(failures::plain);
        if (!later.isEmpty()) {
            out.line("Later milestones: " + FailureTextWriter.worth(later, "more scenario")
                    + (isFinal ? " failed too, and those points are lost." : " can wait."));
        }
        if (!has(shown, RubricPart.TESTS)) {
            foldedTests(has(rest, RubricPart.TESTS));
        }
        if (!asked && rest.stream().anyMatch(ScoredCheck::waitsForSprites)) {
            brief(
                    RubricPart.DESIGN,
                    isFinal
                            ? "Some design rules could not be met: they are about kinds of object that your game never showed."
                            : "Some design rules wait for kinds of object that your game has not yet shown.");
        }
        out.gap();
    }

    /** A failing test is worth a word even where the others do enough for full points. */
    private void foldedTests(boolean losesPoints) {
        StudentTestResults run = feedback.tests();
        int failing = run == null ? 0 : run.count(StudentTestResults.Outcome.FAILED);
        List<String> sentences = new ArrayList<>();
        if (run != null && failing > 0) {
            int all = run.tests().size();
            sentences.add(
                    all == 1
                            ? "Your one test fails."
                            : failing + " of your " + all + " tests " + (failing == 1 ? "fails." : "fail."));
        }
        int unsteady = run == null ? 0 : run.count(StudentTestResults.Outcome.UNSTEADY);
        if (unsteady > 0) {
            sentences.add(Phrases.count(unsteady, "test") + " of yours " + (unsteady == 1 ? "passes" : "pass")
                    + " only after other tests.");
        }
        if (losesPoints) {
            sentences.add("Your own tests earn their points in step with the behaviour part.");
            brief(RubricPart.TESTS, String.join(" ", sentences));
        } else if (failing > 0) {
            out.line(Ink.YELLOW, sentences.get(0));
            result.checksOf(RubricPart.TESTS).forEach(failures::explanation);
        }
    }

    private static boolean has(List<ScoredCheck> checks, RubricPart part) {
        return checks.stream().anyMatch(check -> check.part() == part);
    }

    private void brief(RubricPart part, String why) {
        out.line(why);
        out.line(Ink.FAINT, "  See how it stands: " + reader.again(Ids.of(part.name())));
    }

    /** Notes stand by the score, which they qualify, since the top of a report scrolls away. */
    private void notes() {
        for (String note : result.notes()) {
            List<String> lines = ("Note: " + note)
                    .lines()
                    .flatMap(line -> TerminalSafeText.wrap(line, TerminalWriter.WIDTH).stream())
                    .toList();
            out.line(String.join("\n  ", lines));
            out.gap();
        }
    }

    /** The tests part is one check, and a count of that would read as a count of the student's tests. */
    private String tally(RubricPart part, List<ScoredCheck> scored) {
        if (part != RubricPart.TESTS) {
            List<ScoredCheck> single = scored.stream()
                    .filter(check -> !HiddenScenarioTotal.isAny(check))
                    .toList();
            return single.stream()
                            .filter(check -> check.status() == ScoredCheck.Status.PASSED)
                            .count() + " of " + single.size() + (single.size() < scored.size() ? " visible" : "")
                    + " passed";
        }
        StudentTestResults run = feedback.tests();
        if (run == null) {
            return "";
        }
        return run.ran() ? TestsPartScorer.tally(run) : "no test ran";
    }

    private void summary(RubricPart part, List<ScoredCheck> checks) {
        List<ScoredCheck> scored = checks.stream()
                .filter(check -> check.maxScore() > 0 && !HiddenScenarioTotal.is(check))
                .toList();
        if (!scored.isEmpty()) {
            out.line(String.format(
                    Locale.ROOT,
                    "  %-10s %13s   %s",
                    Ids.of(part.name()),
                    PointsMath.outOf(
                            PointsMath.sum(scored, ScoredCheck::score), PointsMath.sum(scored, ScoredCheck::maxScore)),
                    tally(part, scored)));
        }
        checks.stream()
                .filter(HiddenScenarioTotal::is)
                .forEach(total -> out.line(String.format(
                        Locale.ROOT, "  %-10s %13s", "hidden", PointsMath.outOf(total.score(), total.maxScore()))));
    }
}
