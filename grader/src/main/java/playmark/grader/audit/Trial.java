package playmark.grader.audit;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import playmark.grader.assignment.Suite;
import playmark.grader.input.TextFile;
import playmark.grader.judge.Judge;
import playmark.grader.trace.Limits;
import playmark.grader.trace.Script;
import playmark.grader.trace.Trace;
import playmark.grader.worker.Program;
import playmark.grader.worker.Workers;

/** Scenarios to try programs on. */
record Trial(List<Suite.Entry> entries, Limits limits) {
    /** Those with points: a scenario without any changes no grade, so it proves nothing. */
    static Trial of(Suite suite) {
        return new Trial(
                suite.entries().stream().filter(entry -> entry.points() > 0).toList(),
                suite.assignment().limits());
    }

    /** The start of a finding about a scenario. */
    static String placeOf(Suite.Entry entry) {
        return TextFile.name(entry.scenario().file()) + ":1: ";
    }

    List<Suite.Entry> failedBy(Program program, Workers workers) {
        return failedBy(program, workers, UnaryOperator.identity());
    }

    List<Suite.Entry> failedBy(Program program, Workers workers, UnaryOperator<Script> change) {
        List<Script> scripts = entries.stream()
                .map(entry -> change.apply(entry.scenario().script()))
                .toList();
        List<Trace> traces = workers.replay(program, limits, scripts);
        return IntStream.range(0, entries.size())
                .filter(i ->
                        Judge.judge(entries.get(i).scenario(), traces.get(i)).isPresent())
                .mapToObj(entries::get)
                .toList();
    }
}
