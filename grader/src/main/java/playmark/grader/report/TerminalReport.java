package playmark.grader.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import playmark.grader.assignment.Assignment;
import playmark.grader.design.DesignChecker;
import playmark.grader.feedback.Feedback;
import playmark.grader.feedback.Finding;
import playmark.grader.feedback.HiddenTotal;
import playmark.grader.feedback.NextMilestone;
import playmark.grader.report.Pen.Ink;
import playmark.grader.result.Award;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Points;
import playmark.grader.result.Result;
import playmark.grader.unittests.TestRun;
import playmark.stage.Ids;

/** A grade as a student reads it in a terminal: root causes first, and the score on the last line. */
public final class TerminalReport {
    private static final int IN_FULL_FOR_A_BEGINNER = 3;

    private final Feedback feedback;
    private final Result result;
    private final Reader reader;
    private final boolean isFinal;
    private final Pen pen;
    private final FailureText failures;

    private TerminalReport(Feedback feedback, Assignment assignment, Reader reader, boolean isFinal) {
        this.isFinal = isFinal;
        this.feedback = feedback;
        this.result = feedback.result();
        this.reader = reader;
        this.pen = new Pen(reader.colour());
        this.failures = new FailureText(assignment, reader, pen);
    }

    public static String of(Feedback feedback, Assignment assignment, Reader reader) {
        return of(feedback, assignment, reader, List.of());
    }

    /** The same, ending with each student's final grade. */
    public static String of(Feedback feedback, Assignment assignment, Reader reader, List<Award> awards) {
        var report = new TerminalReport(feedback, assignment, reader, !awards.isEmpty());
        report.write();
        awards.forEach(report::award);
        return report.pen.text();
    }

    /** One failure's explanation, for a test runner that shows its name and score by itself. */
    public static String ofOne(Finding finding, Assignment assignment) {
        return alone(assignment, text -> text.explanation(finding));
    }

    /** The same for a check that has no more to it than its message. */
    public static String ofOne(Check check, Assignment assignment) {
        return alone(assignment, text -> text.explanation(check));
    }

    /** The same for any check of a grade, with its finding if it has one. */
    public static String ofOne(Check check, Feedback feedback, Assignment assignment) {
        return feedback.findings().stream()
                .filter(finding -> finding.check().id().equals(check.id()))
                .findFirst()
                .map(finding -> ofOne(finding, assignment))
                .orElseGet(() -> ofOne(check, assignment));
    }

    private static String alone(Assignment assignment, Consumer<FailureText> writing) {
        var pen = new Pen(false);
        writing.accept(new FailureText(assignment, Reader.AT_HOME, pen));
        return pen.text().strip();
    }

    private void write() {
        pen.add(Ink.BOLD, result.title()).line(Ink.FAINT, " (revision " + feedback.revision() + ")");
        pen.gap();
        if (result.status() != Result.Status.GRADED) {
            pen.line(result.message());
            pen.gap();
            notes();
            boolean ours = result.status() == Result.Status.GRADER_ERROR;
            pen.line(Ink.RED, ours ? "No score." : "Ungradable: " + Points.outOf(0, result.maxScore()));
            return;
        }
        NextMilestone next = feedback.next();
        if (next != null) {
            milestone(next);
        }
        rootCauses();
        theRest();
        if (result.fullMarks() && !reader.onward().isEmpty()) {
            pen.line(Ink.BOLD, reader.onward());
            pen.gap();
        }
        notes();
        for (Part part : Part.values()) {
            summary(part, result.checksOf(part));
        }
        pen.line(
                result.fullMarks() ? Ink.GREEN : Ink.BOLD, "Score: " + Points.outOf(result.score(), result.maxScore()));
    }

    private void award(Award award) {
        Double score = award.score();
        pen.gap();
        pen.line(
                Ink.BOLD,
                "Final grade of " + award.student() + ": "
                        + (score == null ? "none yet" : Points.outOf(score, award.max())));
        award.steps().forEach(step -> pen.paragraph(Ink.PLAIN, 2, step));
        if (!award.submission().isEmpty()) {
            pen.line(Ink.FAINT, "  Submission " + award.submission());
        }
        pen.line(Ink.FAINT, "  Revision " + award.revision());
    }

    private void milestone(NextMilestone next) {
        next.met().forEach(title -> pen.add(Ink.GREEN, "✓ ").line(title));
        String heading = "Milestone: " + next.title();
        if (next.oneOfSeveral()) {
            heading = (isFinal ? "First milestone not met, " : "Next milestone, ") + next.number() + " of "
                    + next.milestones() + ": " + next.title() + " (--milestone " + ShellWord.of(next.id()) + ")";
        }
        pen.add(Ink.BOLD, heading + ".")
                .line(" It passes " + next.passed() + " of its " + next.scenarios() + " scenarios.");
        pen.gap();
    }

    private void rootCauses() {
        List<Finding> now =
                feedback.findings().stream().filter(finding -> !finding.later()).toList();
        List<Finding> roots =
                now.stream().filter(finding -> finding.follows() == null).toList();
        int inFull = feedback.next() == null ? roots.size() : Math.min(roots.size(), IN_FULL_FOR_A_BEGINNER);
        for (Finding root : roots.subList(0, inFull)) {
            failures.full(
                    root,
                    now.stream()
                            .filter(finding -> root.check().id().equals(finding.follows()))
                            .toList());
        }
        if (inFull < roots.size()) {
            pen.line("After those, look at these. To see one in full: " + reader.command() + " --only NAME");
            roots.subList(inFull, roots.size()).forEach(root -> failures.heading(root.check()));
            pen.gap();
        }
        failures.refusals(feedback.findings(), roots.subList(0, inFull));
    }

    /** While whole milestones are missing, so are most classes, and the other parts have little to say. */
    private void theRest() {
        Set<String> explained = feedback.findings().stream()
                .map(finding -> finding.check().id())
                .collect(Collectors.toSet());
        List<Check> rest = result.checks().stream()
                .filter(check -> check.status() != Check.Status.PASSED && !explained.contains(check.id()))
                .filter(check -> !HiddenTotal.is(check))
                .toList();
        List<Check> later = feedback.findings().stream()
                .filter(Finding::later)
                .map(Finding::check)
                .toList();
        Map<Boolean, List<Check>> waiting = rest.stream().collect(Collectors.partitioningBy(DesignChecker::onlyWaits));
        List<Check> unseen = waiting.getOrDefault(true, List.of());
        boolean asked = result.checksOf(Part.BEHAVIOUR).isEmpty();
        List<Check> shown = (asked ? rest : waiting.getOrDefault(false, List.of()))
                .stream()
                        .filter(check -> later.isEmpty() || (check.part() != Part.TESTS && check.maxScore() > 0))
                        .toList();
        shown.forEach(failures::plain);
        if (!later.isEmpty()) {
            pen.line("Later milestones: " + FailureText.worth(later, "more scenario")
                    + (isFinal ? " failed too, and those points are lost." : " can wait."));
        }
        if (!has(shown, Part.TESTS)) {
            foldedTests(has(rest, Part.TESTS));
        }
        if (!asked && has(unseen, Part.DESIGN)) {
            brief(
                    Part.DESIGN,
                    isFinal
                            ? "Some design rules could not be met: they are about kinds of object that your game never showed."
                            : "Some design rules wait for kinds of object that your game has not yet shown.");
        }
        pen.gap();
    }

    /** A failing test is worth a word even where the others cover enough for full points. */
    private void foldedTests(boolean losesPoints) {
        TestRun run = feedback.tests();
        int failing = run == null ? 0 : run.count(TestRun.Outcome.FAILED);
        List<String> sentences = new ArrayList<>();
        if (run != null && failing > 0) {
            int all = run.tests().size();
            sentences.add(
                    all == 1
                            ? "Your one test fails."
                            : failing + " of your " + all + " tests " + (failing == 1 ? "fails." : "fail."));
        }
        if (losesPoints) {
            sentences.add("Your own tests earn their points in step with the behaviour part.");
        }
        if (sentences.isEmpty()) {
            return;
        }
        if (losesPoints) {
            brief(Part.TESTS, String.join(" ", sentences));
        } else {
            pen.line(Ink.YELLOW, sentences.get(0));
            result.checksOf(Part.TESTS).forEach(failures::explanation);
        }
    }

    private static boolean has(List<Check> checks, Part part) {
        return checks.stream().anyMatch(check -> check.part() == part);
    }

    private void brief(Part part, String why) {
        pen.line(why);
        pen.line(Ink.FAINT, "  See how it stands: " + reader.again(Ids.of(part.name())));
    }

    /** Notes stand by the score, which they qualify, since the top of a report scrolls away. */
    private void notes() {
        for (String note : result.notes()) {
            List<String> lines = ("Note: " + note)
                    .lines()
                    .flatMap(line -> PlainText.wrap(line, Pen.WIDTH).stream())
                    .toList();
            pen.line(String.join("\n  ", lines));
            pen.gap();
        }
    }

    /** The tests part is one check, and a count of that would read as a count of the student's tests. */
    private String tally(Part part, List<Check> scored) {
        if (part != Part.TESTS) {
            return scored.stream()
                            .filter(check -> check.status() == Check.Status.PASSED)
                            .count() + " of " + scored.size() + " passed";
        }
        TestRun run = feedback.tests();
        if (run == null) {
            return "";
        }
        return run.ran() ? run.coveredBranches() + " of " + run.totalBranches() + " branches covered" : "no test ran";
    }

    private void summary(Part part, List<Check> checks) {
        List<Check> scored = checks.stream()
                .filter(check -> check.maxScore() > 0 && !HiddenTotal.is(check))
                .toList();
        if (!scored.isEmpty()) {
            pen.line(String.format(
                    Locale.ROOT,
                    "  %-10s %13s   %s",
                    Ids.of(part.name()),
                    Points.outOf(Points.sum(scored, Check::score), Points.sum(scored, Check::maxScore)),
                    tally(part, scored)));
        }
        checks.stream()
                .filter(HiddenTotal::is)
                .forEach(total -> pen.line(String.format(
                        Locale.ROOT, "  %-10s %13s", "hidden", Points.outOf(total.score(), total.maxScore()))));
    }
}
