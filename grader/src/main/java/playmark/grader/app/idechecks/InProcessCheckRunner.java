package playmark.grader.app.idechecks;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.profile.PlayProfile;
import playmark.grader.base.read.InputException;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.trace.LoggedReplay;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.MistakeHint;
import playmark.grader.feedback.explain.ResultExplainer;
import playmark.grader.feedback.knownmistakes.ReferenceAnswers;
import playmark.grader.feedback.report.TerminalReport;
import playmark.grader.grading.CheckScorer;
import playmark.grader.grading.LoggedReplayer;
import playmark.grader.grading.ObservedResult;
import playmark.grader.grading.RepeatablePlay;
import playmark.grader.grading.SubmissionObservations;
import playmark.grader.sandbox.profile.PlayProfiler;
import playmark.grader.sandbox.replay.JobSteps;
import playmark.grader.sandbox.replay.ScriptReplayer;
import playmark.grader.sandbox.worker.BuildOutcome;
import playmark.grader.sandbox.worker.WorkerSet;

/** Replays, judges and explains one check at a time, in this JVM. */
final class InProcessCheckRunner {
    private final ScenarioSuite suite;
    private final BuildOutcome.Built build;
    private final Map<String, String> sources;
    private final boolean debugged;
    private final ScriptReplayer replayer;
    private final ResultExplainer explainer;
    private final Map<String, ReplayTrace> traces = new HashMap<>();
    /** Never started, since a kit's answers are recorded. */
    private final WorkerSet idle = new WorkerSet();

    private @Nullable List<ScoredCheck> design;
    private @Nullable Map<String, MistakeHint> mistakes;

    /** When {@code debugged}, a scenario is played once and alone, or breakpoints would stop in other games too. */
    InProcessCheckRunner(ScenarioSuite suite, BuildOutcome.Built build, Map<String, String> sources, boolean debugged) {
        this.suite = suite;
        this.build = build;
        this.sources = sources;
        this.debugged = debugged;
        this.replayer = new ScriptReplayer(
                build.program().rewritten(),
                build.program().worldClass(),
                suite.assignment().limits());
        this.explainer = new ResultExplainer(suite);
    }

    Optional<String> of(String id) {
        ScoredCheck check = suite.entries().stream()
                .filter(entry -> entry.id().equals(id))
                .findFirst()
                .map(entry -> CheckScorer.behaviour(entry, trace(entry)))
                .orElseGet(() -> designCheck(id));
        return check.status() == ScoredCheck.Status.PASSED ? Optional.empty() : Optional.of(explain(check));
    }

    private ScoredCheck designCheck(String id) {
        if (design == null) {
            RepeatablePlay play = RepeatablePlay.of(suite.shownEntries(), allTraces());
            PlayProfile profile = PlayProfiler.profile(
                    build.program().rewritten(),
                    build.program().worldClass(),
                    suite.assignment().limits(),
                    play.planned(),
                    JobSteps.UNWATCHED);
            design = CheckScorer.design(suite.assignment(), build, play, profile);
        }
        return design.stream()
                .filter(check -> check.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new InputException("The kit has lost " + id + ". update-kit puts it back."));
    }

    private ReplayTrace trace(ScenarioSuite.Entry entry) {
        return traces.computeIfAbsent(
                entry.id(), id -> replayer.replay(entry.scenario().script()));
    }

    private Map<String, ReplayTrace> allTraces() {
        Map<String, ReplayTrace> all = new LinkedHashMap<>();
        suite.entries().forEach(entry -> all.put(entry.id(), trace(entry)));
        return all;
    }

    private String explain(ScoredCheck check) {
        ReplayTrace trace = traces.get(check.id());
        var result = new RawResult(suite.assignment().title(), RawResult.Status.GRADED, "", List.of(), List.of(check));
        SubmissionObservations observed = trace == null
                ? null
                : new SubmissionObservations(sources, build, Map.of(check.id(), trace), null, false, this::probe);
        ExplainedResult feedback = explainer.explain(new ObservedResult(result, observed), idle);
        return explainer.render(
                feedback,
                told -> told.findings().stream()
                        .findFirst()
                        .map(finding ->
                                debugged ? finding : finding.named(mistakes().get(check.id())))
                        .map(finding -> TerminalReport.ofOne(finding, suite.assignment()))
                        .orElseGet(() -> TerminalReport.ofOne(check, suite.assignment())));
    }

    /** Scenarios that pass are evidence too, so mistakes are named from the whole suite, as the grader names them. */
    private Map<String, MistakeHint> mistakes() {
        if (mistakes == null) {
            mistakes = ReferenceAnswers.of(suite).name(allTraces(), idle);
        }
        return mistakes;
    }

    private List<LoggedReplay> probe(List<LoggedReplayer.Question> questions) {
        return questions.stream()
                .map(question -> debugged ? LoggedReplay.NOTHING : replayer.replayWithLog(question.request()))
                .toList();
    }
}
