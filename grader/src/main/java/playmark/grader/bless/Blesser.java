package playmark.grader.bless;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.Suite;
import playmark.grader.catalogue.Catalogue;
import playmark.grader.catalogue.Variant;
import playmark.grader.grading.Solutions;
import playmark.grader.input.InputException;
import playmark.grader.input.TextFile;
import playmark.grader.input.YamlEdits;
import playmark.grader.input.YamlNode;
import playmark.grader.intake.Intake;
import playmark.grader.intake.Submission;
import playmark.grader.judge.Failure;
import playmark.grader.judge.Judge;
import playmark.grader.judge.Readings;
import playmark.grader.scenario.Draft;
import playmark.grader.scenario.Scenario;
import playmark.grader.scenario.ScenarioReader;
import playmark.grader.trace.Fault;
import playmark.grader.trace.Limits;
import playmark.grader.trace.Trace;
import playmark.grader.worker.Program;
import playmark.grader.worker.Workers;

/** Works out what one assignment's scenarios should expect. It writes no file. */
public final class Blesser {
    private final Assignment assignment;
    private final Workers workers;
    private final ScenarioReader reader;
    private final Submission sources;
    private final Program reference;
    private @Nullable Map<String, Program> orders;

    public Blesser(Assignment assignment, Workers workers) {
        this.assignment = assignment;
        this.workers = workers;
        this.reader = new ScenarioReader(assignment.defaults());
        this.sources = Intake.read(assignment.requireReference());
        this.reference = Solutions.build(workers, TextFile.name(assignment.requireReference()), sources);
    }

    /**
     * Throws if the file is no scenario.
     *
     * @param askedExact whether to pass over the tolerated orders, as is always done for the audit's order rules
     */
    public Blessing bless(Path file, boolean askedExact) {
        var original = new Original(file);
        String name = TextFile.name(file);
        YamlNode root = YamlNode.parse(name, original.text());
        Draft draft = reader.draft(file, root);
        boolean exact = askedExact
                || root.find("rule")
                        .filter(rule -> assignment.audit().orderRules().contains(rule.text()))
                        .isPresent();
        Limits limits = assignment.limitsFor(root.find("rule").isPresent());
        Trace trace = play(reference, limits, draft);
        Fault fault = trace.fault();
        if (fault != null) {
            return refused(original, List.of(name + ":1: the reference cannot play this. " + fault.describe()));
        }
        Map<String, Trace> others = new LinkedHashMap<>();
        var readings = new Readings(trace);
        var edits = new YamlEdits(original.text());
        var choice = new Choice(assignment.game(), readings, () -> {
            playOrders(others, exact, limits, draft);
            return others.values().stream().map(Readings::new).toList();
        });
        var mender = new Mender(reader, new Values(assignment.game(), readings), choice, edits);
        List<String> problems = mender.mend(root.get("steps"), draft);
        if (!problems.isEmpty()) {
            return refused(original, problems);
        }
        String text = edits.result();
        Scenario blessed = reader.read(file, name, YamlNode.parse(name, text));
        Optional<Failure> failure = Judge.judge(blessed, trace);
        if (failure.isPresent()) {
            return refused(original, List.of(failure.get().onReference(name)));
        }
        if (!blessed.script().equals(draft.script())) {
            return refused(original, List.of(name + ":1: bless cannot edit steps that are laid out like these"));
        }
        if (!text.equals(original.text())) {
            playOrders(others, exact, limits, draft);
        }
        return new Blessing(original, text, List.of(), warnings(blessed, choice.leftOut(), others));
    }

    private List<String> warnings(Scenario blessed, List<String> leftOut, Map<String, Trace> others) {
        List<String> warnings = new ArrayList<>();
        if (!leftOut.isEmpty()) {
            warnings.add(blessed.id() + ": left out, because the tolerated orders disagree: "
                    + String.join(", ", leftOut) + ". A shorter game with fewer moving things pins down more.");
        }
        others.forEach((order, trace) -> Judge.judge(blessed, trace)
                .ifPresent(failure -> warnings.add(blessed.id() + ":" + Math.max(1, failure.line())
                        + ": unfair unless it tests the order of turns: the tolerated order " + order
                        + " fails it on tick " + failure.tick())));
        try {
            Suite.requireGradable(blessed, assignment);
        } catch (InputException notYet) {
            warnings.add(String.valueOf(notYet.getMessage()));
        }
        return warnings;
    }

    private static Blessing refused(Original original, List<String> problems) {
        return new Blessing(original, original.text(), problems, List.of());
    }

    private void playOrders(Map<String, Trace> traces, boolean exact, Limits limits, Draft draft) {
        if (!exact && traces.isEmpty()) {
            orders().forEach((id, program) -> traces.put(id, play(program, limits, draft)));
        }
    }

    private Trace play(Program program, Limits limits, Draft draft) {
        return workers.replay(program, limits, List.of(draft.script())).get(0);
    }

    /** Compiled only once there is something to write. */
    private Map<String, Program> orders() {
        if (orders == null) {
            Map<String, Program> built = new LinkedHashMap<>();
            for (Variant order : Catalogue.read(assignment.requireReference()).orders()) {
                Submission edited = sources.withMain(order.applyTo(sources.main()));
                built.put(order.id(), Solutions.build(workers, "the order " + order.id(), edited));
            }
            orders = built;
        }
        return orders;
    }
}
