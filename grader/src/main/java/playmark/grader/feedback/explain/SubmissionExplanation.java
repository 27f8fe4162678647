package playmark.grader.feedback.explain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.result.FailureCause;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.trace.LoggedReplay;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.SourceLine;
import playmark.grader.base.trace.SourceQuote;
import playmark.grader.feedback.ExplainedCause;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.ExplainedResultViews;
import playmark.grader.feedback.MistakeHint;
import playmark.grader.feedback.explain.FoundCauses.Found;
import playmark.grader.grading.LoggedReplayer;
import playmark.grader.grading.SubmissionObservations;
import playmark.grader.sandbox.worker.WorkerSet;

/** The explaining of one submission. */
final class SubmissionExplanation {
    private static final int MOST_LOGGED_REPLAYS = 6;

    private final ExplanationScope whole;
    private final Assignment assignment;
    private final RawResult result;
    private final SubmissionObservations observed;
    private final WorkerSet workers;
    private final BugSearch.@Nullable Allowance allowance;
    private final ExplanationTroubles troubles;
    private final Map<String, ScoredCheck> checks = new HashMap<>();
    private final Map<String, FailedScenario> failures = new LinkedHashMap<>();

    /** What is known within one scope. */
    private record Outline(
            ExplanationScope scope, MilestoneProgress progress, FoundCauses found, Map<String, MistakeHint> names) {}

    /** Without an allowance there is no search. */
    SubmissionExplanation(
            ExplanationScope whole,
            RawResult result,
            SubmissionObservations observed,
            WorkerSet workers,
            BugSearch.@Nullable Allowance allowance,
            ExplanationTroubles troubles) {
        this.whole = whole;
        this.assignment = whole.suite().assignment();
        this.result = result;
        this.observed = observed;
        this.workers = workers;
        this.allowance = allowance;
        this.troubles = troubles;
        result.checksOf(RubricPart.BEHAVIOUR).stream()
                .filter(check -> check.status() == ScoredCheck.Status.FAILED)
                .forEach(check -> checks.put(check.id(), check));
        for (ScenarioSuite.Entry entry : whole.suite().entries()) {
            ReplayTrace trace = observed.traces().get(entry.id());
            if (trace != null && checks.containsKey(entry.id())) {
                FailedScenario.judge(entry, trace, this::reference)
                        .ifPresent(failed -> failures.put(failed.id(), failed));
            }
        }
    }

    /**
     * Both views, or the whole one twice if there is no narrower scope. The student's is worked out first, and chooses
     * first among the logged replays that they share, so that nothing hidden affects it.
     */
    ExplainedResultViews views(@Nullable ExplanationScope visible) {
        Outline forStudent = outline(visible == null ? whole : visible, FoundCauses.NONE);
        Outline forStaff = visible == null ? forStudent : outline(whole, forStudent.found);
        Map<String, LoggedReplay> logs =
                troubles.attempt(() -> logs(Stream.of(forStudent, forStaff).flatMap(this::leadsDueNow)), Map.of());
        ExplainedResult staff = view(result, forStaff, logs);
        ExplainedResult student =
                visible == null ? staff : view(ExplanationScope.visiblePart(result), forStudent, logs);
        boolean allowed = assignment.causes().showEdits();
        return new ExplainedResultViews(
                allowed || assignment.reference() != null ? staff : staff.withoutEdits(),
                allowed ? student : student.withoutEdits());
    }

    private Optional<ReplayTrace> reference(ScenarioSuite.Entry entry) {
        return troubles.attempt(() -> whole.answers().expected(entry, workers), Optional.empty());
    }

    private Outline outline(ExplanationScope scope, FoundCauses earlier) {
        Map<String, ReplayTrace> traces = scope.traces(observed);
        List<FailedScenario> inScope = failures.values().stream()
                .filter(failed -> traces.containsKey(failed.id()))
                .toList();
        Map<String, MistakeHint> names = inScope.isEmpty()
                ? Map.of()
                : troubles.attempt(() -> scope.answers().name(traces, workers), Map.of());
        if (!observed.whole()) {
            List<Found> unfolded = inScope.stream()
                    .map(failed -> Found.unproved(List.of(failed), null))
                    .toList();
            return new Outline(scope, MilestoneProgress.FINISHED, new FoundCauses(unfolded), names);
        }
        ScenarioSuite suite = scope.suite();
        MilestoneProgress progress = MilestoneProgress.of(
                suite, inScope.stream().map(FailedScenario::id).collect(Collectors.toSet()));
        var grouper = new RootCauseGrouper(suite, progress.horizon());
        var grouped = new FoundCauses(grouper.group(inScope).stream()
                .map(group -> Found.unproved(group, null))
                .toList());
        BugSearch.Allowance allowed = allowance;
        if (allowed == null || inScope.isEmpty() || assignment.causes().tries() == 0) {
            return new Outline(scope, progress, grouped, names);
        }
        String key = new ContentHash()
                .add(observed.sources())
                .add(suite.revision())
                .add(suite.entries().size())
                .add(progress.horizon())
                .hex();
        Supplier<FoundCauses> search =
                () -> new BugSearch(suite, grouper, observed, inScope, workers, allowed, this::reference).run(earlier);
        return new Outline(
                scope,
                progress,
                troubles.attempt(() -> allowed.cache().findOrAsk("causes " + key, FoundCauses.class, search), grouped),
                names);
    }

    private boolean isLater(FailedScenario failed, MilestoneProgress progress) {
        return whole.suite().milestoneOf(failed.entry()) > progress.horizon();
    }

    private List<FailedScenario> membersOf(Found found) {
        return found.checks().stream()
                .map(id -> Objects.requireNonNull(failures.get(id)))
                .toList();
    }

    private List<Found> mostPointsFirst(Outline outline) {
        return outline.found.merged(outline.names).stream()
                .sorted(Comparator.comparingDouble(found -> -RootCauseGrouper.points(membersOf(found))))
                .toList();
    }

    private Stream<FailedScenario> leadsDueNow(Outline outline) {
        return mostPointsFirst(outline).stream()
                .map(found -> membersOf(found).get(0))
                .filter(lead -> !isLater(lead, outline.progress));
    }

    private Map<String, LoggedReplay> logs(Stream<FailedScenario> leads) {
        boolean prints = observed.sources().values().stream()
                .anyMatch(source -> source.contains("System.out") || source.contains("System.err"));
        Set<String> asked = new HashSet<>();
        List<LoggedReplayer.Question> questions = leads.filter(lead -> asked.add(lead.id()))
                .flatMap(
                        lead -> new CallLogAnalysis(lead, assignment.game(), lead.expected()).question(prints).stream())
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
        List<ExplainedCause> causes = new ArrayList<>();
        for (Found found : mostPointsFirst(outline)) {
            List<FailedScenario> members = membersOf(found);
            FailedScenario lead = members.get(0);
            MistakeHint mistake = found.mistake(outline.names).orElse(null);
            for (FailedScenario failed : members) {
                boolean leads = failed.id().equals(lead.id());
                boolean later = isLater(failed, outline.progress);
                LoggedReplay log =
                        leads && !later ? logs.getOrDefault(lead.id(), LoggedReplay.NOTHING) : LoggedReplay.NOTHING;
                findings.add(
                        finding(failed, leads ? null : lead.id(), later, log).named(mistake));
            }
            causes.add(cause(
                    found,
                    members,
                    mistake,
                    found.edit() != null && outline.found.merged(outline.names).indexOf(found) > 0));
        }
        return new ExplainedResult(
                shown,
                whole.suite().revision(),
                findings,
                causes,
                outline.progress.next(),
                outline.scope.classes(observed),
                observed.sources(),
                observed.tests());
    }

    private ExplainedCause cause(
            Found found, List<FailedScenario> members, @Nullable MistakeHint mistake, boolean afterOthers) {
        FailedScenario lead = members.get(0);
        SourceLine place = found.place();
        return new ExplainedCause(
                new FailureCause(
                        lead.rule(),
                        found.checks(),
                        RootCauseGrouper.points(members),
                        place == null ? null : place.file(),
                        place == null ? null : place.line(),
                        found.edit() != null,
                        mistake == null ? null : mistake.id()),
                lead.sign().tick() < lead.failure().tick() ? lead.sign().sentence() : "",
                place == null ? "" : SourceQuote.lineOf(observed.sources(), place),
                found.mended(),
                afterOthers);
    }

    private ExplainedFailure finding(FailedScenario failed, @Nullable String follows, boolean later, LoggedReplay log) {
        var analysis = new CallLogAnalysis(failed, assignment.game(), later ? List.of() : failed.expected());
        return new ExplainedFailure(
                Objects.requireNonNull(checks.get(failed.id())),
                follows,
                later,
                failed.failure().tick(),
                failed.failure().subject(),
                failed.script().inputs(),
                analysis.expected(),
                failed.trace().frames(),
                troubles.attempt(() -> analysis.calls(log), List.of()),
                log.printed().isEmpty() ? List.of() : analysis.printed(log),
                null,
                failed.refusal().orElse(null));
    }
}
