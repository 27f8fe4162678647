package playmark.grader.audit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.Suite;
import playmark.grader.grading.Grader;
import playmark.grader.grading.Selection;
import playmark.grader.grading.Solutions;
import playmark.grader.input.TextFile;
import playmark.grader.intake.Intake;
import playmark.grader.intake.Submission;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Points;
import playmark.grader.result.Result;
import playmark.grader.trace.Script;
import playmark.grader.unittests.TestScore;
import playmark.grader.worker.Workers;
import playmark.stage.Setup;

/** Asks each of an audit's questions in turn, the cheapest first. */
public final class Audit {
    private static final int OTHER_SEEDS = 8;
    private static final int QUICK_SEEDS = 2;

    private final Suite suite;
    private final Assignment assignment;
    private final Trial trial;
    private final Crew crew;
    private final boolean quick;

    /** Takes a set of workers for each job that may run at once. */
    public Audit(Suite suite, List<Workers> workers, boolean quick) {
        this.suite = suite;
        this.assignment = suite.assignment();
        this.trial = Trial.of(suite);
        this.crew = new Crew(workers);
        this.quick = quick;
    }

    /**
     * Hands over each section as soon as it is known.
     *
     * @param others correct solutions besides the reference
     */
    public void run(List<Path> others, Consumer<Section> report) {
        Reference reference = Reference.build(assignment.requireReference(), crew.first());
        List<Path> correct = new ArrayList<>(List.of(reference.folder()));
        correct.addAll(others);
        Section kept = correctSolutions(correct);
        report.accept(rules());
        report.accept(kept);
        report.accept(starter());
        if (!trial.failedBy(reference.built().program(), crew.first()).isEmpty()) {
            // A scenario that the reference fails would seem to catch every mistake and mutant.
            String why = TextFile.name(reference.folder()) + ": the reference must pass every scenario first";
            report.accept(new Section("Seeds, catalogue, branches and mutants", "not tried", List.of(), List.of(why)));
            return;
        }
        report.accept(seeds(reference));
        new Variants(assignment, reference, trial, quick).run(crew).forEach(report);
        Reach reach = Reach.measure(reference, trial);
        report.accept(reach.section(reference, new Excuses(reference.folder(), "branches")));
        report.accept(new Hunt(reference, trial, reach).run(assignment, crew, quick));
    }

    private Section rules() {
        List<String> rules = new ArrayList<>(assignment.handout().rules().keySet());
        assignment.design().forEach(rule -> rules.remove(rule.id()));
        rules.remove(TestScore.RULE);
        Set<String> tested = new HashSet<>();
        trial.entries().forEach(entry -> tested.add(entry.rule().id()));
        Path handout = assignment.handout().file();
        List<String> lines = TextFile.read(handout).lines().toList();
        List<String> findings = new ArrayList<>();
        for (String rule : rules) {
            if (!tested.contains(rule)) {
                long line = 1
                        + lines.stream()
                                .takeWhile(text -> !text.contains("**`" + rule + "`**"))
                                .count();
                findings.add(TextFile.name(handout) + ":" + line + ": no scenario with points tests " + rule);
            }
        }
        return new Section("Rules", tested.size() + " of " + rules.size() + " have a scenario", List.of(), findings);
    }

    private Section correctSolutions(List<Path> solutions) {
        List<List<String>> losses = crew.map(solutions, this::losses);
        long whole = losses.stream().filter(List::isEmpty).count();
        return new Section(
                "Correct solutions",
                whole + " of " + solutions.size() + " keep every behaviour and design point",
                solutions.size() == 1
                        ? List.of("Only the reference was tried. Name others with --solution.")
                        : List.of(),
                losses.stream().flatMap(List::stream).toList());
    }

    /** A solution's own tests say nothing of the suite, so they are left out. */
    private List<String> losses(Workers workers, Path solution) {
        Submission read = Intake.read(solution);
        var game = new Submission(read.main(), Map.of(), List.of(), read.refusal(), null);
        Result result = new Grader(suite, workers, Selection.ALL).grade(game);
        String name = TextFile.name(solution);
        if (result.status() == Result.Status.GRADER_ERROR) {
            throw new IllegalStateException(name + ": " + result.message());
        }
        if (result.status() == Result.Status.UNGRADABLE) {
            return List.of(name + ": " + result.message());
        }
        return result.checks().stream()
                .filter(check -> check.part() != Part.TESTS && check.score() < check.maxScore())
                .map(check -> name + ": " + loss(check))
                .toList();
    }

    private static String loss(Check check) {
        String why = check.message().lines().findFirst().orElse("");
        return "loses " + Points.text(check.maxScore() - check.score()) + " on " + check.id() + ". " + why;
    }

    private Section starter() {
        String title = "Doing nothing";
        Path starter = assignment.starter();
        if (starter == null) {
            String why = TextFile.name(assignment.file()) + ":1: names no starter";
            return new Section(title, "not tried", List.of(), List.of(why));
        }
        List<Suite.Entry> passed = new ArrayList<>(trial.entries());
        passed.removeAll(trial.failedBy(Solutions.build(crew.first(), starter), crew.first()));
        return new Section(
                title,
                "the starter passes " + passed.size() + " of " + trial.entries().size() + " scenarios",
                List.of(),
                passed.stream()
                        .map(entry -> Trial.placeOf(entry) + "the starter passes this scenario")
                        .toList());
    }

    private Section seeds(Reference reference) {
        List<Long> shifts = LongStream.rangeClosed(1, quick ? QUICK_SEEDS : OTHER_SEEDS)
                .boxed()
                .toList();
        List<List<Suite.Entry>> failed = crew.map(
                shifts,
                (workers, shift) ->
                        trial.failedBy(reference.built().program(), workers, script -> reseeded(script, shift)));
        Map<String, String> findings = new LinkedHashMap<>();
        for (int i = 0; i < shifts.size(); i++) {
            for (Suite.Entry entry : failed.get(i)) {
                long seed = entry.scenario().script().setup().seed() + shifts.get(i);
                findings.putIfAbsent(
                        entry.id(),
                        Trial.placeOf(entry) + "the reference fails with seed " + seed
                                + "; script the dice that matter");
            }
        }
        String summary = findings.size() + " of " + trial.entries().size() + " verdicts change under " + shifts.size()
                + " other seeds";
        return new Section("Seeds", summary, List.of(), List.copyOf(findings.values()));
    }

    private static Script reseeded(Script script, long shift) {
        Setup old = script.setup();
        return new Script(old.withSeed(old.seed() + shift), script.inputs());
    }
}
