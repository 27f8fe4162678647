package playmark.grader.authoring.audit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.grading.CheckSelection;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.grading.SubmissionGrader;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.sandbox.studenttests.TestsPartScorer;
import playmark.grader.sandbox.worker.WorkerPool;
import playmark.grader.sandbox.worker.WorkerSet;

/** Asks each of an audit's questions in turn, the cheapest first. */
public final class SuiteAudit {
    private static final int OTHER_SEEDS = 8;
    private static final int QUICK_SEEDS = 2;

    private final ScenarioSuite suite;
    private final Assignment assignment;
    private final ScenarioTrial trial;
    private final WorkerPool<WorkerSet> pool;
    private final boolean quick;

    public SuiteAudit(ScenarioSuite suite, WorkerPool<WorkerSet> pool, boolean quick) {
        this.suite = suite;
        this.assignment = suite.assignment();
        this.trial = ScenarioTrial.of(suite);
        this.pool = pool;
        this.quick = quick;
    }

    /**
     * Hands over each section as soon as it is known.
     *
     * @param others correct solutions besides the reference
     */
    public void run(List<Path> others, Set<AuditPart> parts, Consumer<AuditReportSection> report) {
        CompiledReference reference = CompiledReference.build(assignment.requireReference(), pool.first());
        List<Path> correct = new ArrayList<>(List.of(reference.folder()));
        correct.addAll(others);
        AuditReportSection kept = correctSolutions(correct);
        report.accept(rules());
        report.accept(kept);
        report.accept(starter());
        if (!trial.failedBy(reference.built().program(), pool.first()).isEmpty()) {
            // A scenario that the reference fails would seem to catch every mistake and mutant.
            String why = TextFileReader.name(reference.folder()) + ": the reference must pass every scenario first";
            report.accept(new AuditReportSection(
                    "Seeds, catalogue, branches and mutants", "not tried", List.of(), List.of(why)));
            return;
        }
        if (parts.contains(AuditPart.SEEDS)) {
            report.accept(seeds(reference));
        }
        if (parts.contains(AuditPart.TRICKS) && !quick) {
            report.accept(new TrickAudit(suite, reference).run(pool));
        }
        if (parts.contains(AuditPart.MISTAKES) || parts.contains(AuditPart.PAIRS)) {
            catalogue(reference, parts.contains(AuditPart.PAIRS), report);
        }
        if (parts.contains(AuditPart.MEETINGS) && !quick) {
            report.accept(new MeetingAudit(assignment, reference, trial).run(pool.first()));
        }
        if (parts.contains(AuditPart.MUTANTS)) {
            ScenarioCoverage coverage = ScenarioCoverage.measure(reference, trial);
            report.accept(coverage.section(reference, new AllowedSurvivors(reference.folder(), "branches")));
            report.accept(new MutationRun(reference, trial, coverage).run(assignment, pool, quick));
        }
    }

    private void catalogue(CompiledReference reference, boolean inPairs, Consumer<AuditReportSection> report) {
        CatalogueAudit.Outcome outcome = new CatalogueAudit(assignment, reference, trial, quick).run(pool);
        outcome.sections().forEach(report);
        List<PlayedMistake> all = Stream.concat(outcome.mistakes().stream(), outcome.slips().stream())
                .toList();
        if (!all.isEmpty()) {
            report.accept(new SpillAudit(assignment, outcome.mistakes(), outcome.slips()).run());
        }
        if (!all.isEmpty() && inPairs) {
            report.accept(new MistakePairAudit(assignment, reference, trial).run(all, pool));
        }
    }

    private AuditReportSection rules() {
        List<String> rules = new ArrayList<>(assignment.handout().rules().keySet());
        assignment.design().forEach(rule -> rules.remove(rule.id()));
        rules.remove(TestsPartScorer.RULE);
        Set<String> tested = new HashSet<>();
        trial.entries().forEach(entry -> tested.add(entry.rule().id()));
        String file = TextFileReader.name(assignment.handout().file());
        Map<String, Integer> lines = assignment.handout().lines();
        List<String> findings = rules.stream()
                .filter(rule -> !tested.contains(rule))
                .map(rule -> file + ":" + lines.get(rule) + ": no scenario with points tests " + rule)
                .toList();
        return new AuditReportSection(
                "Rules", tested.size() + " of " + rules.size() + " have a scenario", List.of(), findings);
    }

    private AuditReportSection correctSolutions(List<Path> solutions) {
        List<List<String>> losses = pool.map(solutions, this::losses);
        long whole = losses.stream().filter(List::isEmpty).count();
        return new AuditReportSection(
                "Correct solutions",
                whole + " of " + solutions.size() + " keep every behaviour and design point",
                solutions.size() == 1
                        ? List.of("Only the reference was tried. Name others with --solution.")
                        : List.of(),
                losses.stream().flatMap(List::stream).toList());
    }

    /** A solution's own tests say nothing of the suite, so they are left out. */
    private List<String> losses(WorkerSet workers, Path solution) {
        SubmissionSources read = SubmissionReader.read(solution);
        var game = new SubmissionSources(read.main(), Map.of(), List.of(), read.refusal(), null, null);
        RawResult result = unlessOurFault(new SubmissionGrader(suite, workers, CheckSelection.ALL).grade(game));
        String name = TextFileReader.name(solution);

        if (result.status() == RawResult.Status.UNGRADABLE) {
            return List.of(name + ": " + result.message());
        }
        return result.checks().stream()
                .filter(check -> check.part() != RubricPart.TESTS && check.score() < check.maxScore())
                .map(check -> name + ": " + loss(check))
                .toList();
    }

    static RawResult unlessOurFault(RawResult result) {
        if (result.status() == RawResult.Status.GRADER_ERROR) {
            throw new IllegalStateException(result.message());
        }
        return result;
    }

    static String loss(ScoredCheck check) {
        String why = check.message().lines().findFirst().orElse("");
        return "loses " + PointsMath.text(check.maxScore() - check.score()) + " on " + check.id() + ". " + why;
    }

    private AuditReportSection starter() {
        String title = "Doing nothing";
        Path starter = assignment.starter();
        if (starter == null) {
            String why = TextFileReader.name(assignment.file()) + ":1: names no starter";
            return new AuditReportSection(title, "not tried", List.of(), List.of(why));
        }
        List<ScenarioSuite.Entry> passed = new ArrayList<>(trial.entries());
        passed.removeAll(trial.failedBy(PlayableSolutionBuilder.build(pool.first(), starter), pool.first()));
        return new AuditReportSection(
                title,
                "the starter passes " + passed.size() + " of " + trial.entries().size() + " scenarios",
                List.of(),
                passed.stream()
                        .map(entry -> ScenarioTrial.placeOf(entry) + "the starter passes this scenario")
                        .toList());
    }

    private AuditReportSection seeds(CompiledReference reference) {
        List<Long> shifts = LongStream.rangeClosed(1, quick ? QUICK_SEEDS : OTHER_SEEDS)
                .boxed()
                .toList();
        List<List<ScenarioSuite.Entry>> failed = pool.map(
                shifts,
                (workers, shift) ->
                        trial.failedBy(reference.built().program(), workers, script -> reseeded(script, shift)));
        Map<String, String> findings = new LinkedHashMap<>();
        for (int i = 0; i < shifts.size(); i++) {
            for (ScenarioSuite.Entry entry : failed.get(i)) {
                long seed = entry.scenario().script().setup().seed() + shifts.get(i);
                findings.putIfAbsent(
                        entry.id(),
                        ScenarioTrial.placeOf(entry) + "the reference fails with seed " + seed
                                + "; script the dice that matter");
            }
        }
        String summary = findings.size() + " of " + trial.entries().size() + " verdicts change under " + shifts.size()
                + " other seeds";
        return new AuditReportSection("Seeds", summary, List.of(), List.copyOf(findings.values()));
    }

    private static ReplayScript reseeded(ReplayScript script, long shift) {
        return script.withSeed(script.setup().seed() + shift);
    }
}
