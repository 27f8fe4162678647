package playmark.grader.authoring.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.variants.CatalogueMistake;
import playmark.grader.assignment.variants.ReferenceVariant;
import playmark.grader.assignment.variants.SourceEdit;
import playmark.grader.assignment.variants.VariantCatalogue;
import playmark.grader.base.read.InputException;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.text.Phrases;
import playmark.grader.sandbox.worker.BuildOutcome;
import playmark.grader.sandbox.worker.WorkerPool;
import playmark.grader.sandbox.worker.WorkerSet;
import playmark.text.Spelling;

/** Holds a suite to its reference's catalogue. A quick audit only checks that each entry's edits apply. */
record CatalogueAudit(Assignment assignment, CompiledReference reference, ScenarioTrial trial, boolean quick) {
    /** One line about an entry, if there is anything to say. */
    private record Verdict(boolean sound, @Nullable String line) {}

    List<AuditReportSection> run(WorkerPool<WorkerSet> pool) {
        VariantCatalogue catalogue;
        try {
            catalogue = VariantCatalogue.read(reference.folder());
        } catch (InputException broken) {
            return List.of(
                    new AuditReportSection("Catalogue", "cannot be read", List.of(), List.of(broken.getMessage())));
        }
        return List.of(
                section(
                        "Known mistakes",
                        "are caught by their own rule",
                        pool.map(catalogue.mistakes(), this::mistake)),
                section(
                        "Tolerated orders",
                        "lose no points but those for order",
                        pool.map(catalogue.orders(), this::order)));
    }

    private AuditReportSection section(String title, String claim, List<Verdict> verdicts) {
        if (verdicts.isEmpty()) {
            return new AuditReportSection(title, "the reference has none", List.of(), List.of());
        }
        List<String> notes = new ArrayList<>();
        List<String> findings = new ArrayList<>();
        for (Verdict verdict : verdicts) {
            if (verdict.line() != null) {
                (verdict.sound() ? notes : findings).add(verdict.line());
            }
        }
        String count = (verdicts.size() - findings.size()) + " of " + verdicts.size() + " ";
        return new AuditReportSection(
                title, count + (quick ? "apply to the reference; none was played" : claim), notes, findings);
    }

    private Verdict mistake(WorkerSet workers, CatalogueMistake mistake) {
        ReferenceVariant variant = mistake.variant();
        Map<String, String> worded = assignment.handout().rules();
        if (!worded.containsKey(mistake.rule())) {
            return finding(variant, Spelling.unknown("rule", mistake.rule(), worded.keySet()));
        }
        return play(workers, variant, failed -> {
            if (failed.isEmpty()) {
                return finding(variant, "this mistake goes uncaught, and costs nothing");
            }
            return failed.stream().anyMatch(entry -> entry.rule().id().equals(mistake.rule()))
                    ? new Verdict(true, variant.id() + " " + cost(failed))
                    : finding(
                            variant,
                            "no scenario of " + mistake.rule() + " catches this mistake, which " + cost(failed));
        });
    }

    private Verdict order(WorkerSet workers, ReferenceVariant order) {
        return play(workers, order, failed -> {
            List<String> mayLose = assignment.audit().orderRules();
            List<ScenarioSuite.Entry> unfair = failed.stream()
                    .filter(entry -> !mayLose.contains(entry.rule().id()))
                    .toList();
            String ids = unfair.stream().map(ScenarioSuite.Entry::id).collect(Collectors.joining(", "));
            return unfair.isEmpty()
                    ? new Verdict(true, order.id() + " " + cost(failed))
                    : finding(order, "outside orderRules, this order " + cost(unfair) + ": " + ids);
        });
    }

    private Verdict play(
            WorkerSet workers, ReferenceVariant variant, Function<List<ScenarioSuite.Entry>, Verdict> judge) {
        Map<String, String> sources;
        try {
            sources = variant.applyTo(reference.sources());
        } catch (InputException broken) {
            return new Verdict(false, broken.getMessage());
        }
        if (quick) {
            return new Verdict(true, null);
        }
        BuildOutcome build = workers.build(sources, Map.of());
        return build instanceof BuildOutcome.Built built
                ? judge.apply(trial.failedBy(built.program(), workers))
                : finding(variant, "these edits break the reference. " + ((BuildOutcome.Failed) build).why());
    }

    private static String cost(List<ScenarioSuite.Entry> failed) {
        String points = PointsMath.text(PointsMath.sum(failed, ScenarioSuite.Entry::points));
        return "costs " + points + " in " + Phrases.count(failed.size(), "scenario");
    }

    private static Verdict finding(ReferenceVariant variant, String cause) {
        SourceEdit first = variant.edits().get(0);
        return new Verdict(false, first.yamlFile() + ":" + first.yamlLine() + ": " + cause);
    }
}
