package playmark.grader.feedback.explain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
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
import playmark.grader.base.result.FailureCause;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.trace.FrameAligner;
import playmark.grader.base.trace.LoggedReplay;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.feedback.ExplainedCause;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.ExplainedResultViews;
import playmark.grader.feedback.MistakeHint;
import playmark.grader.feedback.explain.RootCauseGrouper.Group;
import playmark.grader.feedback.knownmistakes.ReferenceAnswers;
import playmark.grader.grading.CheckScorer;
import playmark.grader.grading.LoggedReplayer;
import playmark.grader.grading.ObservedResult;
import playmark.grader.grading.SubmissionObservations;
import playmark.grader.grading.WorkerAnswerCache;
import playmark.grader.grading.judge.ScenarioJudge;
import playmark.grader.sandbox.worker.WorkerSet;

/** Explains grades against one suite. All of a run's jobs share one. */
public final class ResultExplainer {
    private static final int MOST_LOGGED_REPLAYS = 6;

    private final ScenarioSuite suite;
    private final ExplanationScope whole;
    private final ExplanationScope visible;
    private final Set<String> troubles = new ConcurrentSkipListSet<>();

    public ResultExplainer(ScenarioSuite suite) {
        this.suite = suite;
        this.whole = new ExplanationScope(suite, ReferenceAnswers.of(suite));
        this.visible = whole.withoutHidden();
    }

    /** Never fails and never changes the result: what cannot be worked out is left out, and noted in the troubles. */
    public ExplainedResult explain(ObservedResult graded, WorkerSet workers) {
        return explain(graded, workers, false).whole();
    }

    /** Explains in the same way, and once more as if there were no hidden scenarios. */
    public ExplainedResultViews explainForBoth(ObservedResult graded, WorkerSet workers) {
        return explain(graded, workers, graded.result().checks().stream().anyMatch(ScoredCheck::hidden));
    }

    /** As {@link #explainForBoth}, after a search for each bug by small edits, which takes some seconds. */
    public ExplainedResultViews searchForBoth(ObservedResult graded, WorkerSet workers, WorkerAnswerCache cache) {
        return explainForBoth(graded, workers);
    }

    /** Unless {@code hiding}, both views are the whole one. */
    private ExplainedResultViews explain(ObservedResult graded, WorkerSet workers, boolean hiding) {
        RawResult result = graded.result();
        var bare = new ExplainedResultViews(
                ExplainedResult.of(result, suite.revision()),
                ExplainedResult.of(hiding ? ExplanationScope.visiblePart(result) : result, suite.revision()));
        SubmissionObservations observed = graded.observed();
        return observed == null ? bare : attempt(() -> new Job(result, observed, workers).views(hiding), bare);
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

    /** The failures within one scope, in the order in which to tell them. */
    private record Outline(ExplanationScope scope, MilestoneProgress progress, List<Group> groups) {
        boolean isLater(FailedScenario failed) {
            return scope.suite().milestoneOf(failed.entry()) > progress.horizon();
        }

        Stream<FailedScenario> rootsDueNow() {
            return groups.stream().map(Group::root).filter(root -> !isLater(root));
        }
    }

    /** The explaining of one submission. */
    private final class Job {
        private final RawResult result;
        private final SubmissionObservations observed;
        private final WorkerSet workers;
        private final List<FailedScenario> failures = new ArrayList<>();
        private final Map<String, List<Frame>> expected = new HashMap<>();

        Job(RawResult result, SubmissionObservations observed, WorkerSet workers) {
            this.result = result;
            this.observed = observed;
            this.workers = workers;
            Map<String, ScoredCheck> checks = new HashMap<>();
            result.checksOf(RubricPart.BEHAVIOUR).forEach(check -> checks.put(check.id(), check));
            for (ScenarioSuite.Entry entry : suite.entries()) {
                ScoredCheck check = checks.get(entry.id());
                ReplayTrace trace = observed.traces().get(entry.id());
                if (check != null && trace != null && check.status() == ScoredCheck.Status.FAILED) {
                    ScenarioJudge.judge(entry.scenario(), trace)
                            .ifPresent(failure -> failures.add(new FailedScenario(entry, check, trace, failure, null)));
                }
            }
        }

        /** The views share their logged replays. The student's chooses first, so that nothing hidden affects it. */
        ExplainedResultViews views(boolean hiding) {
            Outline forStaff = outline(whole);
            Outline forStudent = hiding ? outline(visible) : forStaff;
            Map<String, LoggedReplay> logs =
                    attempt(() -> logs(Stream.concat(forStudent.rootsDueNow(), forStaff.rootsDueNow())), Map.of());
            ExplainedResult staff = view(result, forStaff, logs);
            return new ExplainedResultViews(
                    staff, hiding ? view(ExplanationScope.visiblePart(result), forStudent, logs) : staff);
        }

        private Outline outline(ExplanationScope scope) {
            Map<String, ReplayTrace> traces = scope.traces(observed);
            List<FailedScenario> inScope = failures.stream()
                    .filter(failed -> traces.containsKey(failed.id()))
                    .toList();
            Map<String, MistakeHint> names =
                    inScope.isEmpty() ? Map.of() : attempt(() -> scope.answers().name(traces, workers), Map.of());
            List<FailedScenario> named = inScope.stream()
                    .map(failed -> failed.named(names.get(failed.id())))
                    .toList();
            if (!observed.whole()) {
                List<Group> unfolded = named.stream()
                        .map(failed -> new Group(failed, List.of()))
                        .toList();
                return new Outline(scope, MilestoneProgress.FINISHED, unfolded);
            }
            Set<String> ids = named.stream().map(FailedScenario::id).collect(Collectors.toSet());
            return new Outline(
                    scope, MilestoneProgress.of(scope.suite(), ids), RootCauseGrouper.of(scope.suite(), named));
        }

        private Map<String, LoggedReplay> logs(Stream<FailedScenario> roots) {
            boolean prints = observed.sources().values().stream()
                    .anyMatch(source -> source.contains("System.out") || source.contains("System.err"));
            Set<String> asked = new HashSet<>();
            List<LoggedReplayer.Question> questions = roots.filter(root -> asked.add(root.id()))
                    .flatMap(root -> analysis(root, expected(root)).question(prints).stream())
                    .limit(MOST_LOGGED_REPLAYS)
                    .toList();
            Iterator<LoggedReplay> replies =
                    observed.loggedReplayer().ask(questions).iterator();
            Map<String, LoggedReplay> logs = new HashMap<>();
            questions.forEach(question -> logs.put(question.entry().id(), replies.next()));
            return logs;
        }

        private ExplainedResult view(RawResult shown, Outline outline, Map<String, LoggedReplay> logs) {
            List<ExplainedFailure> findings = new ArrayList<>();
            for (Group group : outline.groups()) {
                FailedScenario root = group.root();
                LoggedReplay log = outline.isLater(root)
                        ? LoggedReplay.NOTHING
                        : logs.getOrDefault(root.id(), LoggedReplay.NOTHING);
                findings.add(finding(root, null, outline, log));
                group.followers()
                        .forEach(failed -> findings.add(finding(failed, root.id(), outline, LoggedReplay.NOTHING)));
            }
            Map<String, Set<String>> drawnBy =
                    CheckScorer.drawnBy(outline.scope().traces(observed).values());
            return new ExplainedResult(
                    shown,
                    suite.revision(),
                    findings,
                    outline.groups().stream()
                            .map(group -> {
                                List<FailedScenario> all = Stream.concat(
                                                Stream.of(group.root()), group.followers().stream())
                                        .toList();
                                return new ExplainedCause(
                                        new FailureCause(
                                                group.root().entry().rule().id(),
                                                all.stream()
                                                        .map(FailedScenario::id)
                                                        .toList(),
                                                PointsMath.sum(
                                                        all,
                                                        each -> each.check().maxScore()),
                                                null,
                                                null,
                                                false,
                                                null),
                                        "",
                                        "",
                                        "");
                            })
                            .toList(),
                    outline.progress().next(),
                    ClassTreeBuilder.of(observed.build().main(), drawnBy),
                    observed.sources(),
                    observed.tests());
        }

        private ExplainedFailure finding(
                FailedScenario failed, @Nullable String follows, Outline outline, LoggedReplay log) {
            boolean later = outline.isLater(failed);
            CallLogAnalysis analysis = analysis(failed, later ? List.of() : expected(failed));
            return new ExplainedFailure(
                    failed.check(),
                    follows,
                    later,
                    failed.failure().tick(),
                    failed.failure().subject(),
                    failed.script().inputs(),
                    analysis.expected(),
                    failed.trace().frames(),
                    attempt(() -> analysis.calls(log), List.of()),
                    log.printed().isEmpty() ? List.of() : analysis.printed(log),
                    failed.mistake(),
                    failed.refusal().orElse(null));
        }

        private CallLogAnalysis analysis(FailedScenario failed, List<Frame> reference) {
            return new CallLogAnalysis(failed, suite.assignment().game(), reference);
        }

        /** The reference's frames on the submission's ticks, which are worked out once for both views. */
        private List<Frame> expected(FailedScenario failed) {
            Supplier<Optional<ReplayTrace>> trace = () -> whole.answers().expected(failed.entry(), workers);
            return expected.computeIfAbsent(
                    failed.id(),
                    id -> attempt(trace, Optional.empty())
                            .map(reference -> FrameAligner.align(
                                    failed.entry().scenario().script(),
                                    reference.frames(),
                                    failed.trace().frames()))
                            .orElse(List.of()));
        }
    }
}
