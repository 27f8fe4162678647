package playmark.grader.junit;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playmark.grader.answers.Answers;
import playmark.grader.assignment.Suite;
import playmark.grader.explain.Explainer;
import playmark.grader.feedback.Feedback;
import playmark.grader.feedback.KnownMistake;
import playmark.grader.grading.Examination;
import playmark.grader.grading.Observed;
import playmark.grader.grading.Prober;
import playmark.grader.grading.Scoring;
import playmark.grader.input.InputException;
import playmark.grader.replay.Replayer;
import playmark.grader.report.TerminalReport;
import playmark.grader.result.Check;
import playmark.grader.result.Result;
import playmark.grader.trace.Probed;
import playmark.grader.trace.Trace;
import playmark.grader.worker.Build;
import playmark.grader.worker.Workers;

/** Replays, judges and explains one check at a time, in this JVM. */
final class Verdicts {
    private final Suite suite;
    private final Build.Built build;
    private final Map<String, String> sources;
    private final boolean debugged;
    private final Replayer replayer;
    private final Explainer explainer;
    private final Map<String, Trace> traces = new HashMap<>();
    /** Never started, since a kit's answers are recorded. */
    private final Workers idle = new Workers();

    private @Nullable List<Check> design;
    private @Nullable Map<String, KnownMistake> mistakes;

    /** When {@code debugged}, a scenario is played once and alone, or breakpoints would stop in other games too. */
    Verdicts(Suite suite, Build.Built build, Map<String, String> sources, boolean debugged) {
        this.suite = suite;
        this.build = build;
        this.sources = sources;
        this.debugged = debugged;
        this.replayer = new Replayer(
                build.program().rewritten(),
                build.program().worldClass(),
                suite.assignment().limits());
        this.explainer = new Explainer(suite);
    }

    Optional<String> of(String id) {
        Check check = suite.entries().stream()
                .filter(entry -> entry.id().equals(id))
                .findFirst()
                .map(entry -> Scoring.behaviour(entry, trace(entry)))
                .orElseGet(() -> designCheck(id));
        return check.status() == Check.Status.PASSED ? Optional.empty() : Optional.of(explain(check));
    }

    private Check designCheck(String id) {
        if (design == null) {
            design = Scoring.design(
                    suite.assignment(), build, Scoring.drawnBy(allTraces().values()));
        }
        return design.stream()
                .filter(check -> check.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new InputException("The kit has lost " + id + ". update-kit puts it back."));
    }

    private Trace trace(Suite.Entry entry) {
        return traces.computeIfAbsent(
                entry.id(), id -> replayer.replay(entry.scenario().script()));
    }

    private Map<String, Trace> allTraces() {
        Map<String, Trace> all = new LinkedHashMap<>();
        suite.entries().forEach(entry -> all.put(entry.id(), trace(entry)));
        return all;
    }

    private String explain(Check check) {
        Trace trace = traces.get(check.id());
        var result = new Result(suite.assignment().title(), Result.Status.GRADED, "", List.of(), List.of(check));
        Observed observed = trace == null
                ? null
                : new Observed(sources, build, Map.of(check.id(), trace), null, false, this::probe);
        Feedback feedback = explainer.explain(new Examination(result, observed), idle);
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
    private Map<String, KnownMistake> mistakes() {
        if (mistakes == null) {
            mistakes = Answers.of(suite).name(allTraces(), idle);
        }
        return mistakes;
    }

    private List<Probed> probe(List<Prober.Question> questions) {
        return questions.stream()
                .map(question -> debugged ? Probed.NOTHING : replayer.probe(question.probe()))
                .toList();
    }
}
