package playmark.grader.classrun;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.Suite;
import playmark.grader.award.Grade;
import playmark.grader.explain.Explainer;
import playmark.grader.gradebook.ClassResults;
import playmark.grader.gradebook.Gradebooks;
import playmark.grader.gradebook.Row;
import playmark.grader.gradebook.Uploads;
import playmark.grader.gradebook.Worksheet;
import playmark.grader.grading.Selection;
import playmark.grader.input.TextFile;
import playmark.grader.intake.Export;
import playmark.grader.intake.Intake;
import playmark.grader.intake.Lms;
import playmark.grader.output.AtomicFile;
import playmark.grader.output.OutputException;
import playmark.grader.policy.Policy;
import playmark.grader.report.PlainText;
import playmark.grader.result.Check;
import playmark.grader.result.Points;
import playmark.grader.returns.Returns;
import playmark.grader.table.Csv;
import playmark.grader.term.RulingsRecord;
import playmark.grader.term.Team;
import playmark.grader.term.Term;
import playmark.grader.worker.Containment;

/** One run over a class. Each job has its own workers, and takes the next submission when it is free. */
public final class ClassRun {
    private static final String WANTED_TIMES = "timestamps-wanted.csv";

    private final Suite suite;
    private final Explainer explainer;
    private final Export export;
    private final Uploads uploads;
    private final ResultsFolder results;
    private final Purpose purpose;
    private final Ledger ledger;
    private final RulingsRecord rulings;
    private final ClassSubmissions submissions;
    private final Term term;
    private final Awarding awarding;
    private final Map<String, Row> rows = new ConcurrentHashMap<>();

    /** Reads and checks all that bears on the grades, and writes nothing. */
    public ClassRun(Suite suite, Export export, Policy policy, Uploads uploads, Path out) {
        this.suite = suite;
        this.export = export;
        this.uploads = uploads;
        explainer = new Explainer(suite);
        results = new ResultsFolder(out);
        purpose = new Purpose(suite.assignment().title(), suite.collection().milestoneId());
        purpose.check(results.history());
        results.ids().forEach(id -> results.of(id).checkFormat());
        ledger = Ledger.read(results.history());
        rulings = RulingsRecord.read(results.history());
        submissions = new ClassSubmissions(export, results, ledger);
        term = Term.of(suite, submissions.received(uploads, suite.collection().column()), policy, rulings);
        awarding = new Awarding(
                suite.revision(), Points.sum(Selection.ALL.checksOf(suite), Check::maxScore), policy.settings());
    }

    /** How many submissions are to be graded. */
    public int size() {
        return term.teams().size();
    }

    /**
     * Grades the export's submissions, and those that earlier exports left in the folder.
     *
     * @param progress is called, from any thread, when a submission's result has been written
     */
    public Summary run(int jobs, Runnable progress) {
        return run(jobs, progress, () -> SubmissionExaminer.withWorkers(suite, explainer));
    }

    Summary run(int jobs, Runnable progress, Supplier<SubmissionExaminer> examiners) {
        try (Closeable claimed = results.claim()) {
            purpose.record(results.history());
            submissions.store();
            rulings.write();
            Returns returns = Returns.begin(
                    results.root(),
                    suite.assignment(),
                    explainer,
                    awarding.settings().hiddenFeedback(),
                    submissions.withoutSources());
            var grader = new TeamGrader(suite, explainer, submissions, results, ledger, awarding, returns);
            gradeAll(grader, Math.min(jobs, size()), progress, examiners);
            return finish(grader, returns);
        } catch (IOException e) {
            throw new OutputException(results.root(), e);
        }
    }

    private void gradeAll(TeamGrader grader, int jobs, Runnable progress, Supplier<SubmissionExaminer> examiners) {
        Queue<Team> waiting = new ConcurrentLinkedQueue<>(term.teams());
        Callable<Boolean> job = () -> {
            try (SubmissionExaminer examiner = examiners.get()) {
                for (Team next = waiting.poll(); next != null; next = waiting.poll()) {
                    rows.put(next.handin().id(), grader.grade(next, examiner));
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

    private Summary finish(TeamGrader grader, Returns returns) {
        Assignment assignment = suite.assignment();
        var all = new ClassResults(
                assignment.heading(),
                suite.collection().column(),
                export.lms(),
                Selection.ALL.checksOf(suite),
                assignment.handout().rules(),
                term.teams().stream().map(team -> rows.get(team.handin().id())).toList(),
                term.missing().stream().map(awarding::ofMissing).toList(),
                export.strays(),
                Containment.describe());
        Path starter = assignment.starter();
        if (starter != null) {
            PlagiarismSources.write(
                    results.root().resolve("jplag-base"), Intake.read(starter).main());
        }
        // Before the record, which the next run compares with: a kill in between repeats the list, and cannot lose it.
        List<String> moved = movedGrades(all);
        List<String> advice = new ArrayList<>(explainer.troubles());
        if (!moved.isEmpty()) {
            Path changes = results.nextChangesFile();
            AtomicFile.write(changes, PlainText.safe(String.join("\n", moved)) + "\n");
            advice.add("Every moved grade is listed in " + TextFile.name(changes) + ".");
        }
        ledger.release(all.grades(), () -> advice.addAll(Gradebooks.write(results.root(), all, uploads)));
        if (awarding.settings().late().charges() && export.lms() != Lms.NONE) {
            advice.add(
                    "These grades include Playmark's late penalty, so turn the LMS's own off for this assignment. To leave"
                            + " it to the LMS, set 'takenBy: lms' under 'late' in policy.yaml.");
        }
        TeamGrader.recipients(all.missing()).forEach(returns::addMissing);
        Worksheet worksheet = export.lms() == Lms.MOODLE ? uploads.worksheet() : null;
        advice.addAll(returns.finish(
                worksheet == null
                        ? null
                        : worksheet.participantsAmong(
                                all.grades().stream().map(Grade::student).toList())));
        grader.dropFloors();
        for (String id : rows.keySet()) {
            results.of(id).archiveReplaced();
            results.of(id).patched().archiveReplaced();
        }
        return new Summary(all, grader.reused(), moved, writeWantedTimes(), advice);
    }

    private Optional<Path> writeWantedTimes() {
        Path file = results.root().resolve(WANTED_TIMES);
        if (term.wantedTimes().isEmpty()) {
            AtomicFile.delete(file);
            return Optional.empty();
        }
        List<List<String>> lines = new ArrayList<>(List.of(List.of("student", "submitted", "for_submission", "name")));
        term.wantedTimes().forEach(row -> lines.add(List.of(row.student(), "", row.forSubmission(), row.name())));
        AtomicFile.write(file, Csv.forSpreadsheet(lines));
        return Optional.of(file);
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
