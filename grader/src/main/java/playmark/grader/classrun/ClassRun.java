package playmark.grader.classrun;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.Suite;
import playmark.grader.award.Flag;
import playmark.grader.award.Grade;
import playmark.grader.explain.Explainer;
import playmark.grader.feedback.Explained;
import playmark.grader.feedback.Feedback;
import playmark.grader.gradebook.ClassResults;
import playmark.grader.gradebook.Gradebooks;
import playmark.grader.gradebook.Row;
import playmark.grader.gradebook.Uploads;
import playmark.grader.grading.Evidence;
import playmark.grader.grading.Examination;
import playmark.grader.grading.Grader;
import playmark.grader.grading.Selection;
import playmark.grader.input.TextFile;
import playmark.grader.intake.Export;
import playmark.grader.intake.Handin;
import playmark.grader.intake.Intake;
import playmark.grader.intake.Submission;
import playmark.grader.output.AtomicFile;
import playmark.grader.page.ReportPage;
import playmark.grader.report.PlainText;
import playmark.grader.report.Reader;
import playmark.grader.report.TerminalReport;
import playmark.grader.result.Award;
import playmark.grader.result.Check;
import playmark.grader.result.Points;
import playmark.grader.result.Result;
import playmark.grader.result.Stamp;
import playmark.grader.result.Stamped;
import playmark.grader.returns.Recipient;
import playmark.grader.returns.Returns;
import playmark.grader.term.RulingsRecord;
import playmark.grader.term.Team;
import playmark.grader.term.Term;
import playmark.grader.unittests.TestRun;
import playmark.grader.unittests.TestScore;
import playmark.grader.worker.Containment;
import playmark.grader.worker.Workers;

/** One run over a class. Each job has its own workers, and takes the next submission when it is free. */
public final class ClassRun {
    private final Suite suite;
    private final Explainer explainer;
    private final Export export;
    private final ResultsFolder results;
    private final Term term;
    private final Ledger ledger;
    private final RulingsRecord rulings;
    private final Awarding awarding;
    private final Absent absent;
    private final Returns returns;
    private final Queue<Team> waiting;
    private final Map<String, Row> rows = new ConcurrentHashMap<>();
    private final AtomicInteger reused = new AtomicInteger();

    private ClassRun(Suite suite, Export export, Term term, ResultsFolder results) {
        this.suite = suite;
        this.explainer = new Explainer(suite);
        this.export = export;
        this.results = results;
        this.term = term;
        this.ledger = Ledger.read(results.history());
        this.rulings = RulingsRecord.read(results.history());
        double max = Points.sum(Selection.ALL.checksOf(suite), Check::maxScore);
        this.awarding = new Awarding(suite.revision(), max, term.policy().neverLower() ? ledger : null);
        this.absent = Absent.from(export, term, results, ledger, max);
        this.returns = Returns.begin(
                results.root(), suite.assignment(), explainer, term.policy().hiddenFeedback(), absent.ids());
        this.waiting = new ConcurrentLinkedQueue<>(term.teams());
    }

    /**
     * Grades every submission of an export into a folder.
     *
     * @param progress is called, from any thread, when a submission's result has been written
     */
    public static Summary run(
            Suite suite, Export export, Term term, Path out, Uploads uploads, int jobs, Runnable progress) {
        try (ResultsFolder results = ResultsFolder.claim(out)) {
            new Purpose(suite.assignment().title(), suite.collection().milestoneId())
                    .claim(results.history().resolve("assignment.yaml"));
            results.ids().forEach(id -> results.of(id).checkFormat());
            var run = new ClassRun(suite, export, term, results);
            run.gradeAll(Math.min(jobs, term.teams().size()), progress);
            return run.finish(uploads);
        }
    }

    private void gradeAll(int jobs, Runnable progress) {
        Callable<Boolean> job = () -> {
            try (var workers = new Workers()) {
                var grader = new Grader(suite, workers, Selection.ALL);
                for (Team next = waiting.poll(); next != null; next = waiting.poll()) {
                    rows.put(next.handin().id(), grade(next, grader, workers));
                    progress.run();
                }
                return true;
            } finally {
                // Only a results folder that cannot be written ends a job early, and then the others must stop too.
                waiting.clear();
            }
        };
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            for (Future<Boolean> done : threads.invokeAll(Collections.nCopies(jobs, job))) {
                done.get();
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("the run was interrupted", e);
        } finally {
            threads.shutdown();
        }
    }

    private Row grade(Team team, Grader grader, Workers workers) {
        Handin handin = team.handin();
        SubmissionFolder folder = results.of(handin.id());
        Submission submission;
        try {
            submission = export.read(handin);
        } catch (RuntimeException | StackOverflowError ours) {
            Feedback bare = Feedback.of(grader.graderError(ours), suite.revision());
            var failed = new Marked(folder, new Explained(bare, bare), "", false);
            return award(team, List.of(failed), List.of());
        }
        Marked counted = mark(submission, folder, grader, workers);
        List<Marked> copies = new ArrayList<>(List.of(counted));
        boolean replayed = !counted.reused();
        PlagiarismSources.write(folder.sources(), submission.main());
        // A patch does not stand in for an original on which the grader failed.
        if (team.patched() != null && counted.feedback().result().status() != Result.Status.GRADER_ERROR) {
            counted = mark(team.patched(), folder.patched(), grader, workers);
            copies.add(counted);
        }
        if (!replayed && counted.reused()) {
            reused.incrementAndGet();
        }
        return award(
                team, copies, awarding.flagsOf(submission, suite.assignment().game()));
    }

    /** The grader's own word on some sources, and where it belongs. */
    private record Marked(SubmissionFolder folder, Explained explained, String hash, boolean reused) {
        Feedback feedback() {
            return explained.whole();
        }
    }

    private Marked mark(Submission submission, SubmissionFolder folder, Grader grader, Workers workers) {
        Evidence evidence = Evidence.read(folder.evidence());
        Examination examination = grader.examine(submission, evidence);
        // The count is of grades. Explaining a failure that is new still plays that one scenario again.
        boolean known = !evidence.hasGrown() && folder.hasResult();
        Explained explained = explainer.explainForBoth(examination, workers);
        if (evidence.hasGrown()) {
            evidence.write(folder.evidence());
        }
        return new Marked(folder, explained, submission.hash(), known);
    }

    /** The first of the copies is what was handed in, and the last is the one that counts. */
    private Row award(Team team, List<Marked> copies, List<Flag> flags) {
        Marked counted = copies.get(copies.size() - 1);
        Result result = counted.feedback().result();
        List<Grade> grades = awarding.of(team, result, copies.get(0).hash(), flags);
        returns.add(
                team.handin().id(),
                counted.explained(),
                grades.stream().map(ClassRun::recipient).toList());
        List<Award> awards = grades.stream().map(Grade::award).toList();
        copies.forEach(copy -> store(team, copy, awards));
        return Row.of(team.handin(), result, coversEnough(counted.feedback()), grades, copies.size() > 1);
    }

    private boolean coversEnough(Feedback feedback) {
        TestRun tests = feedback.tests();
        return tests != null
                && TestScore.coversEnough(tests, suite.assignment().rubric().coverage());
    }

    private static Recipient recipient(Grade grade) {
        return new Recipient(grade.student(), grade.award());
    }

    /** Writes {@code result.json} last, so that a submission that has one has everything else too. */
    private void store(Team team, Marked marked, List<Award> awards) {
        SubmissionFolder folder = marked.folder();
        Feedback feedback = marked.feedback();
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

    private Summary finish(Uploads uploads) {
        Assignment assignment = suite.assignment();
        var all = new ClassResults(
                assignment.heading(),
                suite.collection().column(),
                export.lms(),
                Selection.ALL.checksOf(suite),
                assignment.handout().rules(),
                Stream.concat(
                                term.teams().stream()
                                        .map(team -> rows.get(team.handin().id())),
                                absent.kept().stream())
                        .toList(),
                absent.missing().stream().map(awarding::ofMissing).toList(),
                export.strays(),
                Containment.describe());
        Path starter = assignment.starter();
        if (starter != null) {
            PlagiarismSources.write(
                    results.root().resolve("jplag-base"), Intake.read(starter).main());
        }
        // Before the record, which the next run compares with: a kill in between repeats the list, and cannot lose it.
        List<String> moved = movedGrades(all);
        Path changes = results.nextChangesFile();
        if (!moved.isEmpty()) {
            AtomicFile.write(changes, PlainText.safe(String.join("\n", moved)) + "\n");
        }
        List<String> advice = new ArrayList<>();
        ledger.release(all.grades(), () -> advice.addAll(Gradebooks.write(results.root(), all, uploads)));
        all.missing().forEach(grade -> returns.addMissing(recipient(grade)));
        absent.kept()
                .forEach(row -> returns.addKept(
                        row.handin().id(),
                        row.grades().stream().map(ClassRun::recipient).toList()));
        advice.addAll(returns.finish(export.lms()));
        advice.addAll(explainer.troubles());
        advice.addAll(rulings.review(term.rulings(), all.grades()));
        term.gapsInPatches(export::read).forEach(gap -> advice.add(PlainText.safe("Warning: " + gap)));
        if (!absent.leftOut().isEmpty()) {
            advice.add("Graded earlier but not in this export, so kept on disk and left out of the gradebook"
                    + " and the uploads: "
                    + String.join(", ", absent.leftOut()));
        }
        if (!moved.isEmpty()) {
            advice.add("Every moved grade is listed in " + TextFile.name(changes) + ".");
        }
        for (String id : rows.keySet()) {
            results.of(id).archiveReplaced();
            results.of(id).patched().archiveReplaced();
        }
        return new Summary(all, reused.get(), moved, advice);
    }

    private List<String> movedGrades(ClassResults all) {
        List<String> moved = new ArrayList<>();
        for (Grade grade : all.grades()) {
            ledger.before(grade)
                    .flatMap(before -> Movement.between(before, Released.of(grade), countedFolder(grade)))
                    .ifPresent(how -> moved.add(grade.who() + ": " + how));
        }
        return moved;
    }

    private @Nullable SubmissionFolder countedFolder(Grade grade) {
        Row row = rows.get(grade.handin());
        if (row == null) {
            return null;
        }
        return row.patched() ? results.of(grade.handin()).patched() : results.of(grade.handin());
    }
}
