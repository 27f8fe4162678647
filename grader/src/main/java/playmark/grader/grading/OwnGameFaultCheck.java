package playmark.grader.grading;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.install.GameLibrary;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.judge.ScenarioJudge;
import playmark.grader.sandbox.worker.WorkerSet;

/** Tells a submission's failure from that of an instructor's own game, by whether the reference fails there too. */
final class OwnGameFaultCheck {
    private final ScenarioSuite suite;
    private final WorkerSet workers;
    private @Nullable Map<String, String> referenceFailures;
    private Map<String, String> referenceSources = Map.of();

    OwnGameFaultCheck(ScenarioSuite suite, WorkerSet workers) {
        this.suite = suite;
        this.workers = workers;
    }

    /** Why these checks cannot be held against the submission, if they cannot. The reference itself is graded as it is. */
    Optional<String> faultBehind(List<ScoredCheck> checks, Map<String, String> sources) {
        Path reference = suite.assignment().reference();
        List<ScoredCheck> failed = checks.stream()
                .filter(check -> check.part() == RubricPart.BEHAVIOUR && check.status() == ScoredCheck.Status.FAILED)
                .toList();
        if (failed.isEmpty()
                || reference == null
                || !GameLibrary.isOwn(suite.assignment().game())) {
            return Optional.empty();
        }
        Map<String, String> failures = failuresOf(reference);
        return failed.stream()
                .filter(check -> failures.containsKey(check.id()) && !sources.equals(referenceSources))
                .findFirst()
                .map(check -> "The assignment is at fault, and not the submission: its own reference fails "
                        + check.id() + ". " + failures.get(check.id()));
    }

    private Map<String, String> failuresOf(Path reference) {
        if (referenceFailures == null) {
            referenceSources = SubmissionReader.read(reference).main();
            Map<String, ReplayTrace> traces =
                    SuiteReplays.byId(workers, PlayableSolutionBuilder.build(workers, reference), suite);
            Map<String, String> failures = new HashMap<>();
            suite.entries()
                    .forEach(entry -> ScenarioJudge.judge(
                                    entry.scenario(), Objects.requireNonNull(traces.get(entry.id())))
                            .ifPresent(failure -> failures.put(entry.id(), failure.message())));
            referenceFailures = failures;
        }
        return referenceFailures;
    }
}
