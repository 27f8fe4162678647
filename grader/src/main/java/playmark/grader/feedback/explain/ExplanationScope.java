package playmark.grader.feedback.explain;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.feedback.knownmistakes.ReferenceAnswers;
import playmark.grader.grading.CheckScorer;
import playmark.grader.grading.SubmissionObservations;

/** The scenarios that an explanation may draw on. One made without the hidden ones cannot give them away. */
record ExplanationScope(ScenarioSuite suite, ReferenceAnswers answers) {
    private static final String ALSO_HIDDEN = "This score also rests on what your classes drew in hidden scenarios.";

    ExplanationScope withoutHidden() {
        List<ScenarioSuite.Entry> open = suite.entries().stream()
                .filter(entry -> !entry.scenario().hidden())
                .toList();
        var visible = new ScenarioSuite(suite.assignment(), open, suite.revision(), 0, suite.milestonePoints());
        return new ExplanationScope(visible, answers.within(visible));
    }

    Map<String, ReplayTrace> traces(SubmissionObservations observed) {
        Map<String, ReplayTrace> traces = new LinkedHashMap<>();
        for (ScenarioSuite.Entry entry : suite.entries()) {
            ReplayTrace trace = observed.traces().get(entry.id());
            if (trace != null) {
                traces.put(entry.id(), trace);
            }
        }
        return traces;
    }

    /** The result without its hidden checks, and with only those design findings that these scenarios bear out. */
    RawResult visiblePart(RawResult result, SubmissionObservations observed) {
        Map<String, Set<String>> drawnBy = CheckScorer.drawnBy(traces(observed).values());
        boolean anyFinding = result.checksOf(RubricPart.DESIGN).stream().anyMatch(ExplanationScope::lost);
        List<ScoredCheck> design = anyFinding && !drawnBy.equals(observed.drawnBy())
                ? CheckScorer.design(suite.assignment(), observed.build(), drawnBy)
                : result.checksOf(RubricPart.DESIGN);
        return result.with(result.checks().stream()
                .filter(check -> !check.hidden())
                .map(check -> design.stream()
                        .filter(seen -> lost(check) && seen.id().equals(check.id()))
                        .findFirst()
                        .map(seen -> check.saying(findings(check, seen)))
                        .orElse(check))
                .toList());
    }

    /** The same when nothing is known of the replays, and so of where a design finding came from. */
    static RawResult bareVisiblePart(RawResult result) {
        return result.with(result.checks().stream()
                .filter(check -> !check.hidden())
                .map(check -> check.part() == RubricPart.DESIGN ? check.saying("") : check)
                .toList());
    }

    private static String findings(ScoredCheck real, ScoredCheck seen) {
        return lost(seen) && seen.score() == real.score()
                ? seen.message()
                : (seen.message() + "\n" + ALSO_HIDDEN).strip();
    }

    private static boolean lost(ScoredCheck check) {
        return check.status() != ScoredCheck.Status.PASSED;
    }
}
