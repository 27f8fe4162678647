package playmark.grader.classrun;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.Suite;
import playmark.grader.award.EarnedPoints;
import playmark.grader.award.Flag;
import playmark.grader.award.Grade;
import playmark.grader.explain.Explainer;
import playmark.grader.feedback.Explained;
import playmark.grader.feedback.Feedback;
import playmark.grader.gradebook.Row;
import playmark.grader.grading.Evidence;
import playmark.grader.grading.Scoring;
import playmark.grader.intake.Handin;
import playmark.grader.intake.Submission;
import playmark.grader.output.AtomicFile;
import playmark.grader.page.ReportPage;
import playmark.grader.policy.Policy;
import playmark.grader.report.Reader;
import playmark.grader.report.TerminalReport;
import playmark.grader.result.Award;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Result;
import playmark.grader.result.Stamp;
import playmark.grader.result.Stamped;
import playmark.grader.returns.Recipient;
import playmark.grader.returns.Returns;
import playmark.grader.term.Team;
import playmark.grader.unittests.TestRun;
import playmark.grader.unittests.TestScore;

/** Takes one team's upload to its grades, reports and feedback copies. Any number of threads may use it. */
final class TeamGrader {
    private final Suite suite;
    private final Explainer explainer;
    private final ClassSubmissions submissions;
    private final ResultsFolder results;
    private final Ledger ledger;
    private final Awarding awarding;
    private final Returns returns;
    private final Set<String> voided;
    private final AtomicInteger reused = new AtomicInteger();
    private final Queue<SubmissionFolder> floorsToDrop = new ConcurrentLinkedQueue<>();

    /** The grader's own word on some sources, and where it belongs. */
    private record Marked(SubmissionFolder folder, Explained explained, String hash, boolean reused) {
        Result result() {
            return explained.whole().result();
        }
    }

    TeamGrader(
            Suite suite,
            Explainer explainer,
            ClassSubmissions submissions,
            ResultsFolder results,
            Ledger ledger,
            Awarding awarding,
            Returns returns) {
        this.suite = suite;
        this.explainer = explainer;
        this.submissions = submissions;
        this.results = results;
        this.ledger = ledger;
        this.awarding = awarding;
        this.returns = returns;
        voided = awarding.settings().voided().stream().map(Policy.Voided::check).collect(Collectors.toSet());
    }

    Row grade(Team team, SubmissionExaminer examiner) {
        Handin handin = team.handin();
        SubmissionFolder folder = results.of(handin.id());
        List<Flag> flags = new ArrayList<>();
        if (submissions.isKept(handin)) {
            flags.add(new Flag(Flag.Kind.NOT_IN_EXPORT, "to withdraw it, delete submissions/" + handin.id()));
        }
        if (submissions.withoutSources().contains(handin.id())) {
            return fromStoredResult(team, folder, flags);
        }
        Submission submission;
        try {
            submission = submissions.read(handin);
        } catch (RuntimeException | StackOverflowError ours) {
            Feedback bare = Feedback.of(examiner.graderError(ours), suite.revision());
            return award(team, List.of(new Marked(folder, new Explained(bare, bare), "", false)), flags);
        }
        List<Marked> copies = new ArrayList<>(List.of(mark(submission, folder, examiner)));
        PlagiarismSources.write(folder.sources(), submission.main());
        // A patch does not stand in for an original on which the grader failed.
        if (team.patched() != null && copies.get(0).result().status() != Result.Status.GRADER_ERROR) {
            copies.add(mark(team.patched(), folder.patched(), examiner));
        }
        if (copies.stream().allMatch(Marked::reused)) {
            reused.incrementAndGet();
        }
        flags.addAll(awarding.flagsOf(submission, team.patched(), suite.assignment()));
        return award(team, copies, flags);
    }

    private Marked mark(Submission submission, SubmissionFolder folder, SubmissionExaminer examiner) {
        Evidence evidence = Evidence.read(folder.evidence());
        SubmissionExaminer.Examined examined = examiner.examine(submission, evidence);
        if (evidence.hasGrown()) {
            evidence.write(folder.evidence());
        }
        return new Marked(folder, examined.explained(), submission.hash(), !examined.replayed() && folder.hasResult());
    }

    /** The first of the copies is what was handed in, and the last is the one that counts. */
    private Row award(Team team, List<Marked> copies, List<Flag> flags) {
        Marked counted = copies.get(copies.size() - 1);
        List<EarnedPoints> points = copies.stream()
                .map(copy -> earned(
                        copy.folder(),
                        copy.result(),
                        copy.hash(),
                        copy.explained().whole().tests()))
                .toList();
        List<Grade> grades =
                awarding.of(team, points.get(points.size() - 1), copies.get(0).hash(), flags);
        returns.add(team.handin().id(), counted.explained(), recipients(grades));
        List<Award> awards = grades.stream().map(Grade::award).toList();
        copies.forEach(copy -> store(team, copy, awards));
        TestRun tests = counted.explained().whole().tests();
        boolean coversEnough = tests != null
                && TestScore.coversEnough(tests, suite.assignment().rubric().coverage());
        return row(team, counted.result(), coversEnough, grades, copies.size() > 1);
    }

    /** Keeps the best earlier result of the same sources for as long as it is needed as a floor. */
    private EarnedPoints earned(SubmissionFolder folder, Result result, String hash, @Nullable TestRun tests) {
        ToDoubleFunction<List<Check>> testsScore = behaviour -> tests == null
                ? 0
                : Scoring.tests(suite.assignment().rubric(), tests, behaviour).score();
        var points = new EarnedPoints(result, testsScore, null);
        boolean failed = result.status() == Result.Status.GRADER_ERROR;
        Optional<Stamped> floor = Optional.empty();
        if (failed || awarding.settings().neverLower()) {
            floor =
                    folder
                            .released(
                                    hash.isEmpty()
                                            ? folder.current()
                                                    .map(old -> old.stamp().submission())
                                                    .orElse("")
                                            : hash)
                            .stream()
                            .max(Comparator.comparingDouble(old -> points.withVoided(old.result(), voided)))
                            .filter(old -> points.withVoided(old.result(), voided) > points.withVoided(result, voided));
        }
        floor.ifPresent(folder::keepAsFloor);
        if (floor.isEmpty() && !failed) {
            floorsToDrop.add(folder);
        }
        return new EarnedPoints(result, testsScore, floor.map(Stamped::result).orElse(null));
    }

    /** With no sources, the policy can still be applied to a stored result, if that is what grading would give. */
    private Row fromStoredResult(Team team, SubmissionFolder original, List<Flag> flags) {
        String id = team.handin().id();
        String hash = submissions.hashOf(team.handin()).orElse("");
        Submission patched = team.patched();
        SubmissionFolder folder = patched == null ? original : original.patched();
        var wanted = new Stamp(patched == null ? hash : patched.hash(), suite.revision());
        Optional<Result> result = folder.current()
                .filter(stored -> stored.stamp().equals(wanted))
                .map(Stamped::result)
                .filter(stored ->
                        stored.status() != Result.Status.GRADER_ERROR && !EarnedPoints.rescalesTests(stored, voided));
        List<Grade> grades = result.map(
                        stored -> awarding.of(team, earned(folder, stored, wanted.submission(), null), hash, flags))
                .orElseGet(() -> awarding.ofUnknown(team, hash));
        List<Released> before =
                ledger.latestOf(id).stream().map(Released::withoutWords).toList();
        if (!before.equals(
                grades.stream().map(Released::of).map(Released::withoutWords).toList())) {
            returns.discard(id);
        }
        returns.addKept(id, recipients(grades));
        // A result does not hold the coverage, so a loss on tests is put down to behaviour wherever it can be.
        return result.map(stored -> row(
                        team,
                        stored,
                        stored.checksOf(Part.BEHAVIOUR).stream()
                                .anyMatch(check -> check.status() == Check.Status.FAILED),
                        grades,
                        patched != null))
                .orElseGet(() -> new Row(team.handin(), Result.Status.GRADED, grades, List.of(), "", false));
    }

    private Row row(Team team, Result result, boolean coversEnough, List<Grade> grades, boolean patched) {
        return Row.of(
                team.handin(),
                result,
                check -> voided.contains(check.id()) || (coversEnough && check.part() == Part.TESTS),
                grades,
                patched);
    }

    /** Those who are to be told of their grade. */
    static List<Recipient> recipients(List<Grade> grades) {
        return grades.stream()
                .filter(grade -> grade.status() != Grade.Status.HELD)
                .map(grade -> new Recipient(grade.student(), grade.award()))
                .toList();
    }

    /** Writes {@code result.json} last, so that a submission that has one has everything else too. */
    private void store(Team team, Marked marked, List<Award> awards) {
        SubmissionFolder folder = marked.folder();
        Feedback feedback = marked.explained().whole();
        Assignment assignment = suite.assignment();
        AtomicFile.write(
                folder.folder().resolve("report.txt"),
                explainer.render(feedback, told -> TerminalReport.of(told, assignment, Reader.AT_HOME, awards)));
        AtomicFile.write(
                folder.folder().resolve(ReportPage.FILE_NAME),
                explainer.render(feedback, told -> ReportPage.of(told, assignment, who(team), awards)));
        folder.store(new Stamped(feedback.result(), new Stamp(marked.hash(), suite.revision())));
    }

    private static String who(Team team) {
        String id = team.handin().id();
        String names =
                team.members().stream().map(member -> member.student().name()).collect(Collectors.joining(", "));
        return names.isBlank() || names.equals(id) ? id : names + " (" + id + ")";
    }

    /** How many submissions needed nothing compiled or replayed. */
    int reused() {
        return reused.get();
    }

    /** For when the run's grades are on record, since a run that is stopped may lower no floor. */
    void dropFloors() {
        floorsToDrop.forEach(SubmissionFolder::dropFloor);
    }
}
