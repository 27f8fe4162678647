package playmark.grader.feedback.explain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.grading.judge.ScenarioJudge;
import playmark.grader.sandbox.compile.SmallEdit;
import playmark.grader.sandbox.worker.EditedSolution;
import playmark.grader.sandbox.worker.WorkerSet;

/** Sifts the edits that might mend one group of failures, cheaply, so that few need the whole suite. */
final class EditSieve {
    private static final int FIRST_BATCH = 30;
    private static final int BATCH = 60;
    private static final int PASSES_TRIED_FIRST = 2;
    private static final int FAILURES_TRIED = 4;
    private static final int PASSES_TRIED = 6;

    private final EditedSolution solution;
    private final WorkLimits limits;
    private final WorkerSet workers;
    private final FailedScenario lead;
    private final List<ScenarioSuite.Entry> failures;
    private final List<ScenarioSuite.Entry> elsewhere;
    private final Function<SmallEdit, List<ScenarioSuite.Entry>> passesAtRisk;
    private final List<Survivor> survivors = new ArrayList<>();
    private final List<ScenarioSuite.Entry> brokenBefore = new ArrayList<>();
    private int next;

    /** An edit that mends the lead and has broken nothing so far, and how many of the other failures that were tried it mends. */
    record Survivor(int number, SmallEdit edit, long mends) {}

    /** Takes, for an edit, the passing scenarios that it is likeliest to break. */
    EditSieve(
            EditedSolution solution,
            WorkLimits limits,
            WorkerSet workers,
            List<FailedScenario> group,
            List<FailedScenario> otherLeads,
            Function<SmallEdit, List<ScenarioSuite.Entry>> passesAtRisk) {
        this.solution = solution;
        this.limits = limits;
        this.workers = workers;
        this.lead = group.get(0);
        this.elsewhere = otherLeads.stream()
                .limit(FAILURES_TRIED)
                .map(FailedScenario::entry)
                .toList();
        this.passesAtRisk = passesAtRisk;
        List<ScenarioSuite.Entry> others = group.stream()
                .map(FailedScenario::entry)
                .filter(entry -> !entry.id().equals(lead.id()))
                .toList();
        int step = Math.max(1, others.size() / FAILURES_TRIED);
        this.failures = IntStream.iterate(0, index -> index < others.size(), index -> index + step)
                .limit(FAILURES_TRIED)
                .mapToObj(others::get)
                .toList();
    }

    /** How many edits have been tried. */
    int tried() {
        return next;
    }

    /** Tries more edits until one mends all the failures tried, or none is left. Of equals, it gives the one that mends the most elsewhere. */
    Optional<Survivor> best(BooleanSupplier hasTime) {
        while (next < solution.edits().size()
                && hasTime.getAsBoolean()
                && survivors.stream().noneMatch(each -> each.mends == failures.size())) {
            siftBatch();
        }
        long most = survivors.stream().mapToLong(Survivor::mends).max().orElse(0);
        List<Survivor> equals =
                survivors.stream().filter(each -> each.mends == most).toList();
        Map<Integer, Long> more = equals.size() < 2
                ? Map.of()
                : changedVerdicts(equals.stream().map(Survivor::number).toList(), unused -> elsewhere, true);
        return equals.stream().min(Comparator.comparingLong(each -> -more.getOrDefault(each.number, 0L)));
    }

    /** Rules out an edit, and any other that breaks what that one did. Later edits meet those scenarios first. */
    void reject(Survivor failed, List<ScenarioSuite.Entry> broken) {
        survivors.remove(failed);
        broken.stream().limit(PASSES_TRIED_FIRST).forEach(brokenBefore::add);
        List<Integer> others = survivors.stream().map(Survivor::number).toList();
        List<Integer> harmless = withoutBreakers(others, edit -> broken.stream().limit(PASSES_TRIED));
        survivors.removeIf(each -> !harmless.contains(each.number));
    }

    private void siftBatch() {
        int end = Math.min(solution.edits().size(), next == 0 ? FIRST_BATCH : next + BATCH);
        List<Integer> batch = IntStream.range(next, end).boxed().toList();
        next = end;
        List<Integer> mending = List.copyOf(
                changedVerdicts(batch, unused -> List.of(lead.entry()), true).keySet());
        // Most of them have only switched something off, and the first scenarios that they are given show it.
        mending = withoutBreakers(
                mending,
                edit -> Stream.concat(
                        brokenBefore.stream(), passesAtRisk.apply(edit).stream().limit(PASSES_TRIED_FIRST)));
        mending = withoutBreakers(
                mending,
                edit -> passesAtRisk.apply(edit).stream()
                        .skip(PASSES_TRIED_FIRST)
                        .limit(PASSES_TRIED));
        Map<Integer, Long> mends = changedVerdicts(mending, unused -> failures, true);
        mending.forEach(number ->
                survivors.add(new Survivor(number, solution.edits().get(number), mends.getOrDefault(number, 0L))));
    }

    private List<Integer> withoutBreakers(
            List<Integer> edits, Function<SmallEdit, Stream<ScenarioSuite.Entry>> passes) {
        Map<Integer, Long> breaks =
                changedVerdicts(edits, edit -> passes.apply(edit).toList(), false);
        return edits.stream().filter(number -> !breaks.containsKey(number)).toList();
    }

    /** By edit, in order, how many of its scenarios now pass, or now fail. An edit with none is left out. */
    private Map<Integer, Long> changedVerdicts(
            List<Integer> edits, Function<SmallEdit, List<ScenarioSuite.Entry>> scenarios, boolean toPass) {
        List<EditedSolution.Trial> trials = new ArrayList<>();
        List<Scenario> judges = new ArrayList<>();
        for (int number : edits) {
            for (ScenarioSuite.Entry entry : scenarios.apply(solution.edits().get(number))) {
                trials.add(new EditedSolution.Trial(number, entry.scenario().script()));
                judges.add(entry.scenario());
            }
        }
        Map<Integer, Long> changed = new TreeMap<>();
        Iterator<EditedSolution.Trial> trial = trials.iterator();
        Iterator<Scenario> judge = judges.iterator();
        workers.tryEdits(solution, limits, trials, trace -> {
            int number = trial.next().edit();

            Scenario scenario = judge.next();
            if (trace.filter(played -> ScenarioJudge.judge(scenario, played).isEmpty() == toPass)
                    .isPresent()) {
                changed.merge(number, 1L, Long::sum);
            }
        });
        return changed;
    }
}
