package playmark.grader.feedback.html;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import playmark.grader.feedback.html.SourceListingModel.Piece;
import playmark.grader.sandbox.studenttests.FaultResults;
import playmark.grader.sandbox.studenttests.StudentTestResults;

/** What the student's own tests did. */
record StudentTestsModel(
        StudentTestResults results, List<Piece> whyNotRun, List<String> counted, List<Uncounted> uncounted) {
    record Uncounted(String name, String outcome, List<Piece> why) {}

    static StudentTestsModel of(StudentTestResults run, SourceListingModel sources) {
        List<String> counted = new ArrayList<>();
        List<Uncounted> uncounted = new ArrayList<>();
        for (StudentTestResults.Result test : run.tests()) {
            Consumer<String> list =
                    outcome -> uncounted.add(new Uncounted(test.name(), outcome, sources.linked(test.message())));
            switch (test.outcome()) {
                case COUNTED -> counted.add(test.name());
                case FAILED -> list.accept("Failed");
                case NO_ASSERTION -> list.accept("Asserts nothing");
                case UNSTEADY -> list.accept("Depends on order");
                case SKIPPED -> list.accept("Skipped");
            }
        }
        return new StudentTestsModel(run, sources.linked(run.whyNotRun()), counted, uncounted);
    }

    String share() {
        return counted.size() + " of " + results.tests().size();
    }

    boolean anyCounted() {
        return !counted.isEmpty();
    }

    boolean anyUncounted() {
        return !uncounted.isEmpty();
    }

    List<String> caught() {
        FaultResults faults = results.faults();
        return faults.outOf() == 0
                ? List.of()
                : List.of(faults.count(FaultResults.Verdict.CAUGHT) + " of " + faults.outOf());
    }
}
