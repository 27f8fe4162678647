package playmark.grader.feedback.explain;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.ExplainedResultViews;
import playmark.grader.feedback.OldWorkEvidence;
import playmark.grader.feedback.knownmistakes.ReferenceAnswers;
import playmark.grader.grading.ObservedResult;
import playmark.grader.grading.SubmissionObservations;
import playmark.grader.grading.WorkerAnswerCache;
import playmark.grader.sandbox.worker.WorkerSet;

/** Explains grades against one suite. All of a run's jobs share one. */
public final class ResultExplainer {

    private final ScenarioSuite suite;
    private final Instant searchEnds;
    private final ExplanationScope whole;
    private final ExplanationScope visible;
    private final ExplanationTroubles troubles = new ExplanationTroubles();

    public ResultExplainer(ScenarioSuite suite) {
        this(suite, Instant.MAX);
    }

    /** For a run with a time limit. Counts bound a search, and this only stops one on a machine that is far too slow. */
    public ResultExplainer(ScenarioSuite suite, Instant searchEnds) {
        this.searchEnds = searchEnds;
        this.suite = suite;
        this.whole = new ExplanationScope(suite, ReferenceAnswers.of(suite));
        this.visible = whole.withoutHidden();
    }

    /** Never fails and never changes the result: what cannot be worked out is left out, and noted in the troubles. */
    public ExplainedResult explain(ObservedResult graded, WorkerSet workers) {
        return explain(graded, workers, false, null).whole();
    }

    /**
     * Explains in the same way, after a search for each bug by small edits, which takes some seconds. Where there is no
     * reference the reader is a student, who sees an edit only if the assignment allows it.
     */
    public ExplainedResult search(ObservedResult graded, WorkerSet workers, WorkerAnswerCache cache) {
        return explain(graded, workers, false, cache).whole();
    }

    /** A grade with its classes, sources and tests, but with no failure explained. It needs no worker. */
    public ExplainedResultViews unexplained(ObservedResult graded) {
        SubmissionObservations observed = graded.observed();
        return views(
                graded,
                hasHidden(graded),
                (scope, shown) -> observed == null
                        ? ExplainedResult.of(shown, suite.revision())
                        : new ExplainedResult(
                                shown,
                                suite.revision(),
                                List.of(),
                                List.of(),
                                null,
                                troubles.attempt(() -> scope.classes(observed), List.of()),
                                observed.sources(),
                                observed.tests()));
    }

    private ExplainedResultViews views(
            ObservedResult graded, boolean hiding, BiFunction<ExplanationScope, RawResult, ExplainedResult> view) {
        ExplainedResult all = view.apply(whole, graded.result());
        return new ExplainedResultViews(
                all, hiding ? view.apply(visible, ExplanationScope.visiblePart(graded.result())) : all);
    }

    /** As {@link #search}, and once more as if there were no hidden scenarios. */
    public ExplainedResultViews searchForBoth(ObservedResult graded, WorkerSet workers, WorkerAnswerCache cache) {
        return explain(graded, workers, hasHidden(graded), cache);
    }

    /** For staff: whether a submission follows the public rules, or an earlier term's, where this term's differ. */
    public Optional<OldWorkEvidence> oldWork(ObservedResult graded, WorkerSet workers) {
        SubmissionObservations observed = graded.observed();
        boolean fails = graded.result().checksOf(RubricPart.BEHAVIOUR).stream()
                .anyMatch(check -> check.status() == ScoredCheck.Status.FAILED);
        return observed == null || !observed.whole() || !fails
                ? Optional.empty()
                : troubles.attempt(() -> whole.answers().oldWork(observed.traces(), workers), Optional.empty());
    }

    private static boolean hasHidden(ObservedResult graded) {
        return graded.result().checks().stream().anyMatch(ScoredCheck::hidden);
    }

    /** Unless {@code hiding}, both views are the whole one. Without a cache there is no search. */
    private ExplainedResultViews explain(
            ObservedResult graded, WorkerSet workers, boolean hiding, @Nullable WorkerAnswerCache cache) {
        RawResult result = graded.result();
        ExplainedResultViews bare =
                views(graded, hiding, (scope, shown) -> ExplainedResult.of(shown, suite.revision()));
        SubmissionObservations observed = graded.observed();
        return observed == null
                ? bare
                : troubles.attempt(
                        () -> new SubmissionExplanation(
                                        whole,
                                        result,
                                        observed,
                                        workers,
                                        cache == null ? null : new BugSearch.Allowance(cache, searchEnds),
                                        troubles)
                                .views(hiding ? visible : null),
                        bare);
    }

    /** Makes a report, and makes it of the bare grade if the explanations break it. */
    public String render(ExplainedResult feedback, Function<ExplainedResult, String> report) {
        return troubles.attempt(() -> Optional.of(report.apply(feedback)), Optional.<String>empty())
                .orElseGet(() -> report.apply(ExplainedResult.of(feedback.result(), feedback.revision())));
    }

    /** A sentence for each way in which explaining has failed so far. */
    public List<String> troubles() {
        return troubles.sentences();
    }
}
