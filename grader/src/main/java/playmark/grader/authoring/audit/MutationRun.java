package playmark.grader.authoring.audit;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.text.Phrases;
import playmark.grader.sandbox.faults.MutantGenerator;
import playmark.grader.sandbox.faults.MutantGenerator.Mutant;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.grader.sandbox.worker.WorkerPool;
import playmark.grader.sandbox.worker.WorkerSet;

/** Plays each mutant until a scenario fails. The order of play decides how long that takes, and never the verdict. */
final class MutationRun {
    private static final int QUICK_SAMPLE = 5;

    /** Each batch loads the mutant afresh, so batches start small and grow. */
    private static final int FIRST_BATCH = 3;

    private static final int GROWTH = 3;

    private final CompiledReference reference;
    private final ScenarioTrial trial;
    private final ScenarioCoverage coverage;
    private final MutantGenerator mutants;
    private final Queue<Kill> kills = new ConcurrentLinkedQueue<>();

    private record Kill(Mutant mutant, String scenario) {}

    MutationRun(CompiledReference reference, ScenarioTrial trial, ScenarioCoverage coverage) {
        this.reference = reference;
        this.trial = trial;
        this.coverage = coverage;
        this.mutants = new MutantGenerator(reference.built().main());
    }

    AuditReportSection run(Assignment assignment, WorkerPool<WorkerSet> pool, boolean quick) {
        var allowed = new AllowedSurvivors(reference.folder(), "mutants");
        List<Mutant> all = mutants.all();
        List<Mutant> tried = IntStream.range(0, all.size())
                .filter(i -> !quick
                        || i % QUICK_SAMPLE == 0
                        || allowed.lists(all.get(i).key()))
                .mapToObj(all::get)
                .toList();
        List<Boolean> dead = pool.map(tried, this::kills);
        int killed = 0;
        for (int i = 0; i < tried.size(); i++) {
            Mutant mutant = tried.get(i);
            if (dead.get(i)) {
                killed++;
            } else {
                allowed.claim(reference.placeOf(mutant.owner(), mutant.line()), mutant.key(), "full marks for");
            }
        }
        if (quick) {
            return allowed.section(
                    "Mutants", killed + " killed in a sample of " + tried.size() + " of " + all.size(), List.of());
        }
        double rate = all.isEmpty() ? 1 : (double) killed / all.size();
        double wanted = assignment.audit().killRate();
        String summary = killed + " of " + all.size() + " killed (" + Phrases.percent(rate) + "), leaving out "
                + mutants.noOps() + " that change no source code";
        String tooFew = TextFileReader.name(assignment.file()) + ":1: " + Phrases.percent(rate)
                + " of mutants are killed, and killRate asks for " + Phrases.percent(wanted);
        return allowed.section("Mutants", summary, rate < wanted ? List.of(tooFew) : List.of());
    }

    private boolean kills(WorkerSet workers, Mutant mutant) {
        RunnableSolution program = reference.with(mutant.owner(), mutants.classFileOf(mutant));
        // JaCoCo misses a line that throws, and sees a static initialiser once. So a survivor meets the others too.
        List<ScenarioSuite.Entry> order = likeliestFirst(mutant);
        for (int from = 0, size = FIRST_BATCH; from < order.size(); from += size, size *= GROWTH) {
            var batch = new ScenarioTrial(order.subList(from, Math.min(from + size, order.size())), trial.limits());
            List<ScenarioSuite.Entry> failed = batch.failedBy(program, workers);
            if (!failed.isEmpty()) {
                kills.add(new Kill(mutant, failed.get(0).id()));
                return true;
            }
        }
        return false;
    }

    /** Those that run its line, then those that have killed in the same method, and then the shortest. */
    private List<ScenarioSuite.Entry> likeliestFirst(Mutant mutant) {
        Map<String, Long> nearby = kills.stream()
                .filter(kill -> kill.mutant().owner().equals(mutant.owner())
                        && kill.mutant().method().equals(mutant.method()))
                .collect(Collectors.groupingBy(Kill::scenario, Collectors.counting()));
        return trial.entries().stream()
                .sorted(Comparator.comparing(
                                (ScenarioSuite.Entry entry) -> !coverage.reaches(entry, mutant.owner(), mutant.line()))
                        .thenComparingLong(entry -> -nearby.getOrDefault(entry.id(), 0L))
                        .thenComparingInt(
                                entry -> entry.scenario().script().inputs().size()))
                .toList();
    }
}
