package playmark.grader.feedback.html;

import java.util.List;
import java.util.Map;
import playmark.grader.sandbox.studenttests.StudentTestResults;

/** What the student's own tests did. */
final class StudentTestsModel {
    private StudentTestsModel() {}

    static Map<String, Object> of(StudentTestResults run, SourceListingModel sources) {
        List<Map<String, Object>> uncounted = run.tests().stream()
                .filter(test -> test.outcome() != StudentTestResults.Outcome.COUNTED)
                .map(test -> Map.<String, Object>of(
                        "name", test.name(), "outcome", words(test.outcome()), "why", sources.linked(test.message())))
                .toList();
        List<String> counted = run.tests().stream()
                .filter(test -> test.outcome() == StudentTestResults.Outcome.COUNTED)
                .map(StudentTestResults.Result::name)
                .toList();
        return Map.of(
                "ran",
                run.ran(),
                "whyNotRun",
                sources.linked(run.whyNotRun()),
                "total",
                run.tests().size(),
                "count",
                counted.size(),
                "anyCounted",
                !counted.isEmpty(),
                "counted",
                counted,
                "anyUncounted",
                !uncounted.isEmpty(),
                "uncounted",
                uncounted,
                "branches",
                run.coveredBranches() + " of " + run.totalBranches());
    }

    private static String words(StudentTestResults.Outcome outcome) {
        return switch (outcome) {
            case COUNTED -> "Counted";
            case FAILED -> "Failed";
            case NO_ASSERTION -> "Asserts nothing";
            case SKIPPED -> "Skipped";
        };
    }
}
