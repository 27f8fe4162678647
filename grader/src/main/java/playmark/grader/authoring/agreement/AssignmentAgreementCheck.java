package playmark.grader.authoring.agreement;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.sandbox.compile.CompileError;
import playmark.grader.sandbox.faults.FaultPlan;
import playmark.grader.sandbox.studenttests.StudentTestResults;
import playmark.grader.sandbox.worker.BuildOutcome;
import playmark.grader.sandbox.worker.WorkerSet;

/** Whether an assignment's reference, its tests, the handout's figures and the scenarios all tell of one game. */
public final class AssignmentAgreementCheck {
    private AssignmentAgreementCheck() {}

    /** Each is {@code file:line: cause}, or names a test. Throws if the reference cannot be built. */
    public static List<String> problems(ScenarioSuite suite, WorkerSet workers) {
        Assignment assignment = suite.assignment();
        List<String> problems = new ArrayList<>(FigureAgreementCheck.problems(assignment));
        Path reference = assignment.reference();
        if (reference != null) {
            problems.addAll(ReferenceReplayCheck.failures(
                    assignment,
                    suite.entries().stream().map(ScenarioSuite.Entry::scenario).toList(),
                    workers));
            failingTests(reference, assignment.limits(), workers)
                    .forEach(failure -> problems.add(TextFileReader.name(reference) + ": " + failure));
        }
        return problems;
    }

    private static List<String> failingTests(Path reference, WorkLimits limits, WorkerSet workers) {
        SubmissionSources sources = SubmissionReader.read(reference);
        if (sources.tests().isEmpty()
                || !(workers.build(sources.main(), sources.tests()) instanceof BuildOutcome.Built built)) {
            return List.of();
        }
        if (!built.tests().errors().isEmpty()) {
            return List.of("its tests do not compile:\n"
                    + CompileError.describe(built.tests().errors()));
        }
        return workers.test(built.main(), built.tests().classes(), FaultPlan.NONE, limits).tests().stream()
                .filter(test -> test.outcome() == StudentTestResults.Outcome.FAILED)
                .map(test -> "its test " + test.name() + " fails: " + test.message())
                .toList();
    }
}
