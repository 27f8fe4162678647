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
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.Suite;
import playmark.grader.explain.Explainer;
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
import playmark.grader.intake.Student;
import playmark.grader.intake.Submission;
import playmark.grader.output.AtomicFile;
import playmark.grader.page.ReportPage;
import playmark.grader.report.PlainText;
import playmark.grader.report.Reader;
import playmark.grader.report.TerminalReport;
import playmark.grader.result.Result;
import playmark.grader.result.Stamp;
import playmark.grader.result.Stamped;
import playmark.grader.worker.Containment;
import playmark.grader.worker.Workers;

/** One run over a class. Each job has its own workers, and takes the next submission when it is free. */
public final class ClassRun {
    private final Suite suite;
    private final Explainer explainer;
    private final Export export;
    private final ResultsFolder results;
    private final Queue<Handin> waiting;
    private final Map<String, Row> rows = new ConcurrentHashMap<>();
    private final AtomicInteger reused = new AtomicInteger();

    private ClassRun(Suite suite, Export export, ResultsFolder results) {
        this.suite = suite;
        this.explainer = new Explainer(suite);
        this.export = export;
        this.results = results;
        this.waiting = new ConcurrentLinkedQueue<>(export.handins());
    }

    /**
     * Grades every submission of an export into a folder.
     *
     * @param progress is called, from any thread, when a submission's result has been written
     */
    public static Summary run(Suite suite, Export export, Path out, Uploads uploads, int jobs, Runnable progress) {
        try (ResultsFolder results = ResultsFolder.claim(out)) {
            var run = new ClassRun(suite, export, results);
            run.gradeAll(Math.min(jobs, export.handins().size()), progress);
            return run.finish(uploads);
        }
    }

    private void gradeAll(int jobs, Runnable progress) {
        Callable<Boolean> job = () -> {
            try (var workers = new Workers()) {
                var grader = new Grader(suite, workers, Selection.ALL);
                for (Handin next = waiting.poll(); next != null; next = waiting.poll()) {
                    rows.put(next.id(), Row.of(next, grade(next, grader, workers)));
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

    /** Writes {@code result.json} last, so that a submission that has one has everything else too. */
    private Result grade(Handin handin, Grader grader, Workers workers) {
        SubmissionFolder folder = results.of(handin.id());
        Submission submission;
        try {
            submission = export.read(handin);
        } catch (RuntimeException | StackOverflowError ours) {
            return store(handin, Feedback.of(grader.graderError(ours), suite.revision()), "");
        }
        Evidence evidence = Evidence.read(folder.evidence());
        Examination examination = grader.examine(submission, evidence);
        // The count is of grades. Explaining a failure that is new still plays that one scenario again.
        if (!evidence.hasGrown() && folder.hasResult()) {
            reused.incrementAndGet();
        }
        Feedback feedback = explainer.explain(examination, workers);
        if (evidence.hasGrown()) {
            evidence.write(folder.evidence());
        }
        PlagiarismSources.write(folder.sources(), submission.main());
        return store(handin, feedback, submission.hash());
    }

    private Result store(Handin handin, Feedback feedback, String submissionHash) {
        SubmissionFolder folder = results.of(handin.id());
        Result result = feedback.result();
        Assignment assignment = suite.assignment();
        AtomicFile.write(
                folder.folder().resolve("report.txt"),
                explainer.render(feedback, told -> TerminalReport.of(told, assignment, Reader.AT_HOME)));
        AtomicFile.write(
                folder.folder().resolve("report.html"),
                explainer.render(feedback, told -> ReportPage.of(told, assignment, who(handin))));
        folder.store(new Stamped(result, new Stamp(submissionHash, suite.revision())));
        return result;
    }

    private static String who(Handin handin) {
        String names = handin.students().stream().map(Student::name).collect(Collectors.joining(", "));
        return names.isBlank() || names.equals(handin.id()) ? handin.id() : names + " (" + handin.id() + ")";
    }

    private Summary finish(Uploads uploads) {
        Assignment assignment = suite.assignment();
        var all = new ClassResults(
                assignment.title(),
                export.lms(),
                Selection.ALL.checksOf(suite),
                assignment.handout().rules(),
                export.handins().stream().map(handin -> rows.get(handin.id())).toList(),
                export.strays(),
                Containment.describe());
        Path starter = assignment.starter();
        if (starter != null) {
            PlagiarismSources.write(
                    results.root().resolve("jplag-base"), Intake.read(starter).main());
        }
        List<String> advice = new ArrayList<>(Gradebooks.write(results.root(), all, uploads));
        advice.addAll(explainer.troubles());
        List<String> gone =
                results.ids().stream().filter(id -> !rows.containsKey(id)).toList();
        if (!gone.isEmpty()) {
            advice.add("Graded earlier but not in this export, so kept on disk and left out of the gradebook: "
                    + String.join(", ", gone));
        }
        List<String> moved = movedGrades();
        if (!moved.isEmpty()) {
            Path file = results.nextChangesFile();
            AtomicFile.write(file, PlainText.safe(String.join("\n", moved)) + "\n");
            advice.add("Every moved grade is listed in " + TextFile.name(file) + ".");
        }
        export.handins().forEach(handin -> results.of(handin.id()).archiveReplaced());
        return new Summary(all, reused.get(), moved, advice);
    }

    private List<String> movedGrades() {
        List<String> moved = new ArrayList<>();
        for (Handin handin : export.handins()) {
            SubmissionFolder folder = results.of(handin.id());
            folder.replaced()
                    .flatMap(before -> folder.current().flatMap(after -> Movement.between(before, after)))
                    .ifPresent(how -> moved.add(who(handin) + ": " + how));
        }
        return moved;
    }
}
