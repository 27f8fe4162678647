package playmark.grader.authoring.audit;

import java.util.ArrayList;
import java.util.List;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.variants.CatalogueTrick;
import playmark.grader.assignment.variants.VariantCatalogue;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.text.Phrases;
import playmark.grader.grading.CheckSelection;
import playmark.grader.grading.ObservedResult;
import playmark.grader.grading.SubmissionGrader;
import playmark.grader.grading.SubmissionObservations;
import playmark.grader.grading.WorkerAnswerCache;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.sandbox.studenttests.StudentTestResults;
import playmark.grader.sandbox.worker.WorkerPool;
import playmark.grader.sandbox.worker.WorkerSet;
import playmark.stage.Ids;

/** Asks whether the design and tests points must be earned: the reference's tests earn theirs, and no trick pays. */
record TrickAudit(ScenarioSuite suite, CompiledReference reference) {
    private record Outcome(String note, List<String> findings) {}

    AuditReportSection run(WorkerPool<WorkerSet> pool) {
        List<Outcome> tricks = pool.map(VariantCatalogue.tricks(reference.folder()), this::tryTrick);
        List<String> findings = new ArrayList<>();
        SubmissionSources whole = SubmissionReader.read(reference.folder());
        String summary =
                tricks.stream().filter(trick -> trick.findings.isEmpty()).count() + " of " + tricks.size()
                        + " stay within their limits";
        if (suite.assignment().rubric().tests() > 0 && !whole.tests().isEmpty()) {
            ScoredCheck tests = SuiteAudit.unlessOurFault(
                            new SubmissionGrader(suite, pool.first(), CheckSelection.ALL).grade(whole))
                    .checksOf(RubricPart.TESTS)
                    .get(0);
            summary += ", and the reference's tests earn " + PointsMath.outOf(tests.score(), tests.maxScore());
            if (tests.score() < tests.maxScore()) {
                findings.add(TextFileReader.name(reference.folder()) + ": " + SuiteAudit.loss(tests));
            }
        }
        tricks.forEach(trick -> findings.addAll(trick.findings));
        return new AuditReportSection(
                "Tricks", summary, tricks.stream().map(Outcome::note).toList(), findings);
    }

    /** A trick that loses behaviour points, or whose tests fail, would stay within its limits for the wrong reason. */
    private Outcome tryTrick(WorkerSet workers, CatalogueTrick trick) {
        var sources =
                new SubmissionSources(trick.gameFrom(reference.sources()), trick.tests(), List.of(), null, null, null);
        ObservedResult graded =
                new SubmissionGrader(suite, workers, CheckSelection.ALL).examine(sources, WorkerAnswerCache.none());
        RawResult result = SuiteAudit.unlessOurFault(graded.result());
        SubmissionObservations observed = graded.observed();
        List<String> findings = new ArrayList<>();
        if (observed == null) {
            findings.add(result.message());
        } else {
            result.checksOf(RubricPart.BEHAVIOUR).stream()
                    .filter(check -> check.score() < check.maxScore())
                    .limit(1)
                    .forEach(check ->
                            findings.add("a trick must play the game right, but this " + SuiteAudit.loss(check)));
            StudentTestResults run = observed.tests();
            if (run != null
                    && !trick.tests().isEmpty()
                    && (run.tests().isEmpty() || run.count(StudentTestResults.Outcome.FAILED) > 0)) {
                findings.add("a trick's tests must compile and pass");
            }
        }
        List<String> scores = new ArrayList<>();
        trick.most().forEach((part, most) -> {
            double earned = PointsMath.sum(result.checksOf(part), ScoredCheck::score);
            scores.add(PointsMath.text(earned) + " for " + Ids.of(part.name()));
            if (earned > most) {
                findings.add("earns " + scores.get(scores.size() - 1) + ", and may earn " + PointsMath.text(most));
            }
        });
        return new Outcome(
                trick.edited().title() + ": " + Phrases.list(scores),
                findings.stream().map(finding -> trick.place() + ": " + finding).toList());
    }
}
