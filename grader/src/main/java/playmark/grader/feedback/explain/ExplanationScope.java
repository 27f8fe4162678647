package playmark.grader.feedback.explain;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.feedback.StudentClassNode;
import playmark.grader.feedback.knownmistakes.ReferenceAnswers;
import playmark.grader.grading.CheckScorer;
import playmark.grader.grading.SubmissionObservations;

/** The scenarios that an explanation may draw on. One made without the hidden ones cannot give them away. */
record ExplanationScope(ScenarioSuite suite, ReferenceAnswers answers) {

    ExplanationScope withoutHidden() {
        List<ScenarioSuite.Entry> open = suite.visibleEntries();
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

    List<StudentClassNode> classes(SubmissionObservations observed) {
        return ClassTreeBuilder.of(
                observed.build().main(), CheckScorer.drawnBy(traces(observed).values()));
    }

    /** The result without its hidden checks. Design is judged on the other scenarios, so it tells nothing of them. */
    static RawResult visiblePart(RawResult result) {
        return result.with(
                result.checks().stream().filter(check -> !check.hidden()).toList());
    }
}
