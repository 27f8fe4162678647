package playmark.grader.authoring.audit;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.text.Phrases;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.grading.judge.ScenarioJudge;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.grader.sandbox.worker.WorkerSet;

/** Scenarios to try programs on. */
record ScenarioTrial(List<ScenarioSuite.Entry> entries, WorkLimits limits) {
    /** Those with points: a scenario without any changes no grade, so it proves nothing. */
    static ScenarioTrial of(ScenarioSuite suite) {
        return new ScenarioTrial(
                suite.entries().stream().filter(entry -> entry.points() > 0).toList(),
                suite.assignment().limits());
    }

    /** The start of a finding about a scenario. */
    static String placeOf(ScenarioSuite.Entry entry) {
        return TextFileReader.name(entry.scenario().file()) + ":1: ";
    }

    static String cost(List<ScenarioSuite.Entry> failed) {
        String points = PointsMath.text(PointsMath.sum(failed, ScenarioSuite.Entry::points));
        return "costs " + points + " in " + Phrases.count(failed.size(), "scenario");
    }

    List<ScenarioSuite.Entry> failedBy(RunnableSolution program, WorkerSet workers) {
        return failedBy(program, workers, UnaryOperator.identity());
    }

    List<ScenarioSuite.Entry> failedBy(
            RunnableSolution program, WorkerSet workers, UnaryOperator<ReplayScript> change) {
        List<ReplayScript> scripts = entries.stream()
                .map(entry -> change.apply(entry.scenario().script()))
                .toList();
        List<ReplayTrace> traces = workers.replay(program, limits, scripts);
        return IntStream.range(0, entries.size())
                .filter(i -> ScenarioJudge.judge(entries.get(i).scenario(), traces.get(i))
                        .isPresent())
                .mapToObj(entries::get)
                .toList();
    }
}
