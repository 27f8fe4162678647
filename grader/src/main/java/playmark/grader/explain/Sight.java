package playmark.grader.explain;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import playmark.grader.answers.Answers;
import playmark.grader.assignment.Suite;
import playmark.grader.grading.Observed;
import playmark.grader.grading.Scoring;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Result;
import playmark.grader.trace.Trace;

/** The scenarios that an explanation may draw on. What has never heard of a hidden one cannot give it away. */
record Sight(Suite suite, Answers answers) {
    private static final String ALSO_HIDDEN = "This score also rests on what your classes drew in hidden scenarios.";

    Sight withoutHidden() {
        List<Suite.Entry> open = suite.entries().stream()
                .filter(entry -> !entry.scenario().hidden())
                .toList();
        var visible = new Suite(suite.assignment(), open, suite.revision(), 0, suite.allotments());
        return new Sight(visible, answers.within(visible));
    }

    Map<String, Trace> traces(Observed observed) {
        Map<String, Trace> traces = new LinkedHashMap<>();
        for (Suite.Entry entry : suite.entries()) {
            Trace trace = observed.traces().get(entry.id());
            if (trace != null) {
                traces.put(entry.id(), trace);
            }
        }
        return traces;
    }

    /** The result without its hidden checks, and with only those design findings that these scenarios bear out. */
    Result visiblePart(Result result, Observed observed) {
        Map<String, Set<String>> drawnBy = Scoring.drawnBy(traces(observed).values());
        boolean anyFinding = result.checksOf(Part.DESIGN).stream().anyMatch(Sight::lost);
        List<Check> design = anyFinding && !drawnBy.equals(observed.drawnBy())
                ? Scoring.design(suite.assignment(), observed.build(), drawnBy)
                : result.checksOf(Part.DESIGN);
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
    static Result bareVisiblePart(Result result) {
        return result.with(result.checks().stream()
                .filter(check -> !check.hidden())
                .map(check -> check.part() == Part.DESIGN ? check.saying("") : check)
                .toList());
    }

    private static String findings(Check real, Check seen) {
        return lost(seen) && seen.score() == real.score()
                ? seen.message()
                : (seen.message() + "\n" + ALSO_HIDDEN).strip();
    }

    private static boolean lost(Check check) {
        return check.status() != Check.Status.PASSED;
    }
}
