package playmark.grader.authoring.bless;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.assignment.scenario.ScenarioDraft;
import playmark.grader.assignment.scenario.ScenarioReader;
import playmark.grader.assignment.variants.CatalogueMistake;
import playmark.grader.assignment.variants.ReferenceVariant;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.read.YamlTextEditor;
import playmark.grader.base.trace.FrameAligner;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.ScriptCursor;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.judge.ScenarioFailure;
import playmark.grader.grading.judge.ScenarioJudge;
import playmark.grader.grading.judge.TraceValueReader;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.grader.sandbox.worker.WorkerSet;

/** Works out what one assignment's scenarios should expect. It writes no file. */
public final class ScenarioBlesser {
    private final Assignment assignment;
    private final WorkerSet workers;
    private final ScenarioReader reader;
    private final RunnableSolution reference;
    private @Nullable Map<String, RunnableSolution> orders;

    public ScenarioBlesser(Assignment assignment, WorkerSet workers) {
        this.assignment = assignment;
        this.workers = workers;
        this.reader = new ScenarioReader(assignment.defaults());
        this.reference = PlayableSolutionBuilder.build(workers, assignment.requireReference());
    }

    /**
     * Throws if the file is no scenario.
     *
     * @param askedExact whether to pass over the tolerated orders, as is always done for the audit's order rules
     */
    public BlessedScenarioFile bless(Path file, boolean askedExact) {
        var original = new OriginalFileText(file);
        String name = TextFileReader.name(file);
        YamlNode root = assignment.figures().appliedTo(YamlNode.parse(name, original.text()));
        ScenarioDraft draft = reader.draft(file, root);
        boolean exact = askedExact
                || root.find("rule")
                        .filter(rule -> assignment.audit().orderRules().contains(rule.text()))
                        .isPresent();
        WorkLimits limits = assignment.limitsFor(root.find("rule").isPresent());
        ReplayTrace trace = play(reference, limits, draft);
        ReplayFault fault = trace.fault();
        if (fault != null) {
            return refused(original, List.of(name + ":1: the reference cannot play this. " + fault.describe()));
        }
        ScriptCursor played = ScriptCursor.after(draft.script(), trace.frames());
        int waitsMet = played.waitsMet().size();
        if (waitsMet < draft.script().waits().size()) {
            return refused(
                    original,
                    List.of(name + ":1: on the reference, 'until' number " + (waitsMet + 1) + " runs out on tick "
                            + played.asPlayed().inputs().size()));
        }
        Map<String, ReplayTrace> others = new LinkedHashMap<>();
        var values = new TraceValueReader(trace);
        var edits = new YamlTextEditor(original.text());
        var chooser = new ExpectationChooser(assignment.game(), values, () -> {
            playOrders(others, exact, limits, draft);
            return others.values().stream()
                    .map(order -> new ReplayTrace(
                            FrameAligner.align(draft.script(), order.frames(), trace.frames()),
                            order.fault(),
                            order.drawnBy()))
                    .map(TraceValueReader::new)
                    .toList();
        });
        var editor = new ExpectationEditor(
                assignment.defaults(), new ReferenceValues(assignment.game(), values), chooser, edits);
        List<String> problems = editor.mend(root.get("steps"), draft.asPlayedIn(trace));
        if (!problems.isEmpty()) {
            return refused(original, problems);
        }
        String text = edits.result();
        Scenario blessed = reader.read(file, name, YamlNode.parse(name, text));
        Optional<ScenarioFailure> failure = ScenarioJudge.judge(blessed, trace);
        if (failure.isPresent()) {
            return refused(original, List.of(failure.get().onReference(name)));
        }
        if (!blessed.script().equals(draft.script())) {
            return refused(original, List.of(name + ":1: bless cannot edit steps that are laid out like these"));
        }
        List<CatalogueMistake> uncaught = editor.hasCorrected()
                ? new UncaughtMistakeFinder(assignment, reference, workers).with(blessed)
                : List.of();
        if (!uncaught.isEmpty()) {
            return refused(
                    original,
                    uncaught.stream()
                            .map(mistake -> name
                                    + ":1: the scenario no longer shows its point: with the reference's values, nothing of "
                                    + mistake.rule() + " catches the known mistake "
                                    + mistake.variant().id()
                                    + ". Mend the board or the steps; or, if it is no mistake any more, delete it")
                            .toList());
        }
        if (!text.equals(original.text())) {
            playOrders(others, exact, limits, draft);
        }
        return new BlessedScenarioFile(original, text, List.of(), warnings(blessed, chooser.leftOut(), others));
    }

    private List<String> warnings(Scenario blessed, List<String> leftOut, Map<String, ReplayTrace> others) {
        List<String> warnings = new ArrayList<>();
        if (!leftOut.isEmpty()) {
            warnings.add(blessed.id() + ": left out, because the tolerated orders disagree: "
                    + String.join(", ", leftOut) + ". A shorter game with fewer moving things pins down more.");
        }
        others.forEach((order, trace) -> ScenarioJudge.judge(blessed, trace)
                .ifPresent(failure -> warnings.add(blessed.id() + ":" + Math.max(1, failure.line())
                        + ": unfair unless it tests the order of turns: the tolerated order " + order
                        + " fails it on tick " + failure.tick())));
        try {
            ScenarioSuite.requireGradable(blessed, assignment);
        } catch (InputException notYet) {
            warnings.add(notYet.getMessage());
        }
        return warnings;
    }

    private static BlessedScenarioFile refused(OriginalFileText original, List<String> problems) {
        return new BlessedScenarioFile(original, original.text(), problems, List.of());
    }

    private void playOrders(Map<String, ReplayTrace> traces, boolean exact, WorkLimits limits, ScenarioDraft draft) {
        if (!exact && traces.isEmpty()) {
            orders().forEach((id, program) -> traces.put(id, play(program, limits, draft)));
        }
    }

    private ReplayTrace play(RunnableSolution program, WorkLimits limits, ScenarioDraft draft) {
        return workers.replay(program, limits, List.of(draft.script())).get(0);
    }

    /** Compiled only once there is something to write. */
    private Map<String, RunnableSolution> orders() {
        if (orders == null) {
            Map<String, RunnableSolution> built = new LinkedHashMap<>();
            Path folder = assignment.requireReference();
            Map<String, String> sources = SubmissionReader.read(folder).main();
            for (ReferenceVariant order : assignment.catalogue().orders()) {
                String name = "the order " + order.id();
                built.put(order.id(), PlayableSolutionBuilder.build(workers, name, order.applyTo(sources)));
            }
            orders = built;
        }
        return orders;
    }
}
