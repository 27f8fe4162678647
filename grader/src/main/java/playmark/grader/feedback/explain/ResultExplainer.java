package playmark.grader.feedback.explain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.trace.LoggedReplay;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.ExplainedResultViews;
import playmark.grader.feedback.MistakeHint;
import playmark.grader.feedback.mistakes.ReferenceAnswers;
import playmark.grader.grading.CheckScorer;
import playmark.grader.grading.LoggedReplayer;
import playmark.grader.grading.ObservedResult;
import playmark.grader.grading.SubmissionObservations;
import playmark.grader.grading.judge.ScenarioJudge;
import playmark.grader.sandbox.worker.WorkerSet;

/** Explains grades against one suite. All of a run's jobs share one. */
public final class ResultExplainer {
    private static final int MOST_PROBES = 6;

    private final ScenarioSuite suite;
    private final ExplanationScope whole;
    private final ExplanationScope visible;
    private final Set<String> troubles = new ConcurrentSkipListSet<>();

    /** The failures within one sight, in the order in which to tell them. */
    private record Outline(ExplanationScope sight, MilestoneProgress standing, List<RootCauseGrouper.Group> groups) {
        boolean isLater(FailedScenario failed) {
            return sight.suite().milestoneOf(failed.entry()) > standing.horizon();
        }

        Stream<FailedScenario> rootsDueNow() {
            return groups.stream().map(RootCauseGrouper.Group::root).filter(root -> !isLater(root));
        }
    }

    public ResultExplainer(ScenarioSuite suite) {
        this.suite = suite;
        this.whole = new ExplanationScope(suite, ReferenceAnswers.of(suite));
        this.visible = whole.withoutHidden();
    }

    /** Never fails and never changes the result: what cannot be worked out is left out, and noted in the troubles. */
    public ExplainedResult explain(ObservedResult examination, WorkerSet workers) {
        ExplainedResult bare = ExplainedResult.of(examination.result(), suite.revision());
        SubmissionObservations observed = examination.observed();
        return observed == null ? bare : attempt(() -> explain(examination.result(), observed, workers), bare);
    }

    /**
     * Explains in the same way, and once more as if there were no hidden scenarios. The two share the probes that one
     * explanation is allowed. The visible one chooses first, so that no hidden failure decides what it says.
     */
    public ExplainedResultViews explainForBoth(ObservedResult examination, WorkerSet workers) {
        RawResult result = examination.result();
        if (result.checks().stream().noneMatch(ScoredCheck::hidden)) {
            ExplainedResult feedback = explain(examination, workers);
            return new ExplainedResultViews(feedback, feedback);
        }
        var bare = new ExplainedResultViews(
                ExplainedResult.of(result, suite.revision()),
                ExplainedResult.of(ExplanationScope.bareVisiblePart(result), suite.revision()));
        SubmissionObservations observed = examination.observed();
        return observed == null ? bare : attempt(() -> explainForBoth(result, observed, workers), bare);
    }

    /** Makes a report, and makes it of the bare grade if the explanations break it. */
    public String render(ExplainedResult feedback, Function<ExplainedResult, String> report) {
        return attempt(() -> Optional.of(report.apply(feedback)), Optional.<String>empty())
                .orElseGet(() -> report.apply(ExplainedResult.of(feedback.result(), feedback.revision())));
    }

    /** A sentence for each way in which explaining has failed so far. */
    public List<String> troubles() {
        return List.copyOf(troubles);
    }

    private <T> T attempt(Supplier<T> step, T otherwise) {
        try {
            return step.get();
        } catch (RuntimeException | StackOverflowError ours) {
            troubles.add("Part of an explanation is left out, which changes no grade: "
                    + ours.toString().lines().findFirst().orElse(""));
            return otherwise;
        }
    }

    private ExplainedResult explain(RawResult result, SubmissionObservations observed, WorkerSet workers) {
        Outline outline = outline(whole, failures(result, observed), observed, workers);
        Map<String, LoggedReplay> probed = attempt(() -> probe(outline.rootsDueNow(), observed, workers), Map.of());
        return feedback(result, outline, probed, observed, workers);
    }

    private ExplainedResultViews explainForBoth(RawResult result, SubmissionObservations observed, WorkerSet workers) {
        List<FailedScenario> failures = failures(result, observed);
        List<FailedScenario> open =
                failures.stream().filter(failed -> !failed.check().hidden()).toList();
        Outline forStaff = outline(whole, failures, observed, workers);
        Outline forStudent = outline(visible, open, observed, workers);
        Map<String, LoggedReplay> probed = attempt(
                () -> probe(Stream.concat(forStudent.rootsDueNow(), forStaff.rootsDueNow()), observed, workers),
                Map.of());
        Map<String, LoggedReplay> own = new HashMap<>(probed);
        own.keySet().retainAll(forStudent.rootsDueNow().map(FailedScenario::id).toList());
        ExplainedResult staff = feedback(result, forStaff, probed, observed, workers);
        RawResult seen = visible.visiblePart(result, observed);
        boolean alike = forStudent.groups().equals(forStaff.groups())
                && forStudent.standing().horizon() == forStaff.standing().horizon();
        return new ExplainedResultViews(
                staff,
                alike
                        ? feedback(seen, forStudent, staff.findings(), observed)
                        : feedback(seen, forStudent, own, observed, workers));
    }

    private Outline outline(
            ExplanationScope sight, List<FailedScenario> failures, SubmissionObservations observed, WorkerSet workers) {
        Map<String, MistakeHint> names = failures.isEmpty()
                ? Map.of()
                : attempt(() -> sight.answers().name(sight.traces(observed), workers), Map.of());
        List<FailedScenario> named = failures.stream()
                .map(failed -> failed.named(names.get(failed.id())))
                .toList();
        if (!observed.whole()) {
            return new Outline(
                    sight,
                    MilestoneProgress.FINISHED,
                    named.stream()
                            .map(failed -> new RootCauseGrouper.Group(failed, List.of()))
                            .toList());
        }
        Set<String> ids = named.stream().map(FailedScenario::id).collect(Collectors.toSet());
        return new Outline(sight, MilestoneProgress.of(sight.suite(), ids), RootCauseGrouper.of(sight.suite(), named));
    }

    private ExplainedResult feedback(
            RawResult result,
            Outline outline,
            Map<String, LoggedReplay> probed,
            SubmissionObservations observed,
            WorkerSet workers) {
        List<ExplainedFailure> findings = new ArrayList<>();
        for (RootCauseGrouper.Group group : outline.groups()) {
            FailedScenario root = group.root();
            findings.add(finding(root, null, outline, probed.getOrDefault(root.id(), LoggedReplay.NOTHING), workers));
            group.followers()
                    .forEach(
                            failed -> findings.add(finding(failed, root.id(), outline, LoggedReplay.NOTHING, workers)));
        }
        return feedback(result, outline, findings, observed);
    }

    private ExplainedResult feedback(
            RawResult result, Outline outline, List<ExplainedFailure> findings, SubmissionObservations observed) {
        return new ExplainedResult(
                result,
                suite.revision(),
                findings,
                outline.standing().next(),
                ClassTreeBuilder.of(
                        observed.build().main(),
                        CheckScorer.drawnBy(outline.sight().traces(observed).values())),
                observed.sources(),
                observed.tests());
    }

    private List<FailedScenario> failures(RawResult result, SubmissionObservations observed) {
        Map<String, ScoredCheck> checks = new HashMap<>();
        result.checksOf(RubricPart.BEHAVIOUR).forEach(check -> checks.put(check.id(), check));
        List<FailedScenario> failures = new ArrayList<>();
        for (ScenarioSuite.Entry entry : suite.entries()) {
            ScoredCheck check = checks.get(entry.id());
            ReplayTrace trace = observed.traces().get(entry.id());
            if (check != null && trace != null && check.status() == ScoredCheck.Status.FAILED) {
                ScenarioJudge.judge(entry.scenario(), trace)
                        .ifPresent(failure -> failures.add(new FailedScenario(entry, check, trace, failure, null)));
            }
        }
        return failures;
    }

    private Map<String, LoggedReplay> probe(
            Stream<FailedScenario> roots, SubmissionObservations observed, WorkerSet workers) {
        boolean prints = observed.sources().values().stream()
                .anyMatch(source -> source.contains("System.out") || source.contains("System.err"));
        List<LoggedReplayer.Question> questions = roots
                .collect(
                        Collectors.toMap(FailedScenario::id, root -> root, (first, again) -> first, LinkedHashMap::new))
                .values()
                .stream()
                .flatMap(root -> new CallLogAnalysis(root, suite.assignment().game(), expected(root, workers))
                        .question(prints).stream())
                .limit(MOST_PROBES)
                .toList();
        List<LoggedReplay> replies = observed.prober().ask(questions);
        Map<String, LoggedReplay> probed = new LinkedHashMap<>();
        for (int i = 0; i < questions.size(); i++) {
            probed.put(questions.get(i).entry().id(), replies.get(i));
        }
        return probed;
    }

    private List<Frame> expected(FailedScenario failed, WorkerSet workers) {
        return attempt(() -> whole.answers().expected(failed.entry(), workers), Optional.<ReplayTrace>empty())
                .map(ReplayTrace::frames)
                .orElse(List.of());
    }

    private ExplainedFailure finding(
            FailedScenario failed, @Nullable String follows, Outline outline, LoggedReplay probed, WorkerSet workers) {
        boolean later = outline.isLater(failed);
        List<Frame> expected = later ? List.of() : expected(failed, workers);
        var testimony = new CallLogAnalysis(failed, suite.assignment().game(), expected);
        return new ExplainedFailure(
                failed.check(),
                follows,
                later,
                failed.failure().tick(),
                failed.failure().subject(),
                failed.entry().scenario().script().inputs(),
                expected,
                failed.trace().frames(),
                attempt(() -> testimony.calls(probed), List.of()),
                probed.printed().isEmpty() ? List.of() : testimony.printed(probed),
                failed.mistake(),
                failed.refusal().orElse(null));
    }
}
