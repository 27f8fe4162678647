package playmark.grader.explain;

import java.util.ArrayList;
import java.util.List;
import playmark.grader.assignment.Suite;
import playmark.grader.feedback.Feedback;
import playmark.grader.feedback.Finding;
import playmark.grader.grading.Examination;
import playmark.grader.grading.Observed;
import playmark.grader.judge.Judge;
import playmark.grader.trace.Trace;
import playmark.grader.worker.Workers;

/** Explains grades against one suite. All of a run's jobs share one. */
public final class Explainer {
    private final Suite suite;

    public Explainer(Suite suite) {
        this.suite = suite;
    }

    /** Never fails, and never changes the result. */
    public Feedback explain(Examination examination, Workers workers) {
        Observed observed = examination.observed();
        if (observed == null) {
            return Feedback.of(examination.result(), suite.revision());
        }
        List<Finding> findings = new ArrayList<>();
        for (Suite.Entry entry : suite.entries()) {
            Trace trace = observed.traces().get(entry.id());
            examination.result().checks().stream()
                    .filter(check -> trace != null && check.id().equals(entry.id()))
                    .forEach(check -> Judge.judge(entry.scenario(), trace)
                            .ifPresent(failure -> findings.add(new Finding(
                                    check,
                                    null,
                                    false,
                                    failure.tick(),
                                    failure.subject(),
                                    entry.scenario().script().inputs(),
                                    List.of(),
                                    trace.frames(),
                                    List.of(),
                                    List.of(),
                                    null))));
        }
        return new Feedback(
                examination.result(),
                suite.revision(),
                findings,
                null,
                ClassTree.of(observed.build().main(), observed.drawnBy()),
                observed.sources(),
                observed.tests());
    }
}
