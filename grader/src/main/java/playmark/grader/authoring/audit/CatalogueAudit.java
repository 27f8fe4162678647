package playmark.grader.authoring.audit;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.figures.NamedFigure;
import playmark.grader.assignment.variants.CatalogueMistake;
import playmark.grader.assignment.variants.FigureConstant;
import playmark.grader.assignment.variants.ReferenceVariant;
import playmark.grader.assignment.variants.VariantCatalogue;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.sandbox.worker.BuildOutcome;
import playmark.grader.sandbox.worker.WorkerPool;
import playmark.grader.sandbox.worker.WorkerSet;
import playmark.text.Spelling;

/** Holds a suite to its reference's catalogue, and to slips in its figures. A quick audit only checks that edits apply. */
record CatalogueAudit(Assignment assignment, CompiledReference reference, ScenarioTrial trial, boolean quick) {
    /** What was found, and the mistakes and slips that could be played. */
    record Outcome(List<AuditReportSection> sections, List<PlayedMistake> mistakes, List<PlayedMistake> slips) {}

    /** One line about an entry, if there is anything to say, and for a mistake or slip what it lost. */
    private record Verdict(
            boolean sound, @Nullable String line, @Nullable PlayedMistake played) {}

    private record Slip(ReferenceVariant variant, Set<String> broken) {}

    Outcome run(WorkerPool<WorkerSet> pool) {
        VariantCatalogue catalogue;
        List<Slip> slips;
        try {
            catalogue = assignment.catalogue();
            slips = assignment.figures().all().stream().flatMap(this::slipsIn).toList();
        } catch (InputException broken) {
            return new Outcome(
                    List.of(new AuditReportSection(
                            "Catalogue", "cannot be read", List.of(), List.of(broken.getMessage()))),
                    List.of(),
                    List.of());
        }
        List<Verdict> mistakes = pool.map(catalogue.mistakes(), this::mistake);
        List<Verdict> slipped = pool.map(slips, this::slip);
        return new Outcome(
                List.of(
                        section("Known mistakes", "are caught by their own rule", mistakes),
                        slipSection(slipped),
                        section(
                                "Tolerated orders",
                                "lose no points but those for order",
                                pool.map(catalogue.orders(), this::order))),
                played(mistakes),
                played(slipped));
    }

    private Stream<Slip> slipsIn(NamedFigure figure) {
        String file = TextFileReader.name(assignment.file());
        return FigureConstant.find(figure, reference.sources(), file).slips(file).stream()
                .map(slip -> new Slip(slip, assignment.rulesStating(figure)));
    }

    private static List<PlayedMistake> played(List<Verdict> verdicts) {
        return verdicts.stream()
                .flatMap(verdict -> Stream.ofNullable(verdict.played()))
                .toList();
    }

    private AuditReportSection section(String title, String claim, List<Verdict> verdicts) {
        if (verdicts.isEmpty()) {
            return new AuditReportSection(title, "the reference has none", List.of(), List.of());
        }
        List<String> findings = lines(verdicts, false);
        String count = (verdicts.size() - findings.size()) + " of " + verdicts.size() + " ";
        return new AuditReportSection(
                title,
                count + (quick ? "apply to the reference; none was played" : claim),
                lines(verdicts, true),
                findings);
    }

    private static List<String> lines(List<Verdict> verdicts, boolean sound) {
        return verdicts.stream()
                .filter(verdict -> verdict.sound() == sound)
                .flatMap(verdict -> Stream.ofNullable(verdict.line()))
                .toList();
    }

    /** A slip may be too small for any player to see, so one that is free can be excused. */
    private AuditReportSection slipSection(List<Verdict> verdicts) {
        String title = "Slips in figures";
        if (quick || verdicts.isEmpty()) {
            return section(title, "", verdicts);
        }
        var allowed = new AllowedSurvivors(reference.folder(), "slips");
        List<PlayedMistake> free = played(verdicts).stream()
                .filter(slip -> slip.failed().isEmpty())
                .toList();
        free.forEach(
                slip -> allowed.claim(slip.variant().place(), slip.variant().id(), "full marks for"));
        String summary = (played(verdicts).size() - free.size()) + " of " + verdicts.size() + " are caught";
        return allowed.section(title, summary, lines(verdicts, false)).afterNotes(lines(verdicts, true));
    }

    private Verdict mistake(WorkerSet workers, CatalogueMistake mistake) {
        ReferenceVariant variant = mistake.variant();
        Set<String> worded = assignment.handout().rules().keySet();
        Set<String> broken = new LinkedHashSet<>(List.of(mistake.rule()));
        broken.addAll(mistake.alsoBreaks());
        for (String rule : broken) {
            if (!worded.contains(rule)) {
                return finding(variant, Spelling.unknown("rule", rule, worded));
            }
        }
        return play(workers, variant, failed -> {
            if (failed.isEmpty()) {
                return finding(variant, "this mistake goes uncaught, and costs nothing");
            }
            var played = new PlayedMistake(variant, broken, failed);
            return failed.stream().anyMatch(entry -> entry.rule().id().equals(mistake.rule()))
                    ? new Verdict(true, played.describe(), played)
                    : new Verdict(
                            false,
                            variant.place() + ": no scenario of " + mistake.rule() + " catches this mistake, which "
                                    + ScenarioTrial.cost(failed),
                            played);
        });
    }

    private Verdict slip(WorkerSet workers, Slip slip) {
        return play(workers, slip.variant(), failed -> {
            var played = new PlayedMistake(slip.variant(), slip.broken(), failed);
            return new Verdict(true, failed.isEmpty() ? null : played.describe(), played);
        });
    }

    private Verdict order(WorkerSet workers, ReferenceVariant order) {
        return play(workers, order, failed -> {
            List<String> mayLose = assignment.audit().orderRules();
            List<ScenarioSuite.Entry> unfair = failed.stream()
                    .filter(entry -> !mayLose.contains(entry.rule().id()))
                    .toList();
            String ids = unfair.stream().map(ScenarioSuite.Entry::id).collect(Collectors.joining(", "));
            String rules =
                    failed.stream().map(entry -> entry.rule().id()).distinct().collect(Collectors.joining(", "));
            return unfair.isEmpty()
                    ? new Verdict(
                            true,
                            order.id() + " " + ScenarioTrial.cost(failed) + (rules.isEmpty() ? "" : " of " + rules),
                            null)
                    : finding(order, "outside orderRules, this order " + ScenarioTrial.cost(unfair) + ": " + ids);
        });
    }

    private Verdict play(
            WorkerSet workers, ReferenceVariant variant, Function<List<ScenarioSuite.Entry>, Verdict> judge) {
        Map<String, String> sources;
        try {
            sources = variant.applyTo(reference.sources());
        } catch (InputException broken) {
            return new Verdict(false, broken.getMessage(), null);
        }
        if (quick) {
            return new Verdict(true, null, null);
        }
        BuildOutcome build = workers.build(sources, Map.of());
        return build instanceof BuildOutcome.Built built
                ? judge.apply(trial.failedBy(built.program(), workers))
                : finding(variant, "these edits break the reference. " + ((BuildOutcome.Failed) build).why());
    }

    private static Verdict finding(ReferenceVariant variant, String cause) {
        return new Verdict(false, variant.place() + ": " + cause, null);
    }
}
