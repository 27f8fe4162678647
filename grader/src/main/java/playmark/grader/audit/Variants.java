package playmark.grader.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.Suite;
import playmark.grader.catalogue.Catalogue;
import playmark.grader.catalogue.Edit;
import playmark.grader.catalogue.Mistake;
import playmark.grader.catalogue.Variant;
import playmark.grader.input.InputException;
import playmark.grader.result.Points;
import playmark.grader.worker.Build;
import playmark.grader.worker.Workers;
import playmark.text.Spelling;

/** Holds a suite to its reference's catalogue. A quick audit only checks that each entry's edits apply. */
record Variants(Assignment assignment, Reference reference, Trial trial, boolean quick) {
    /** One line about an entry, if there is anything to say. */
    private record Verdict(boolean sound, @Nullable String line) {}

    List<Section> run(Crew crew) {
        Catalogue catalogue;
        try {
            catalogue = Catalogue.read(reference.folder());
        } catch (InputException broken) {
            return List.of(new Section(
                    "Catalogue", "cannot be read", List.of(), List.of(String.valueOf(broken.getMessage()))));
        }
        return List.of(
                section(
                        "Known mistakes",
                        "are caught by their own rule",
                        crew.map(catalogue.mistakes(), this::mistake)),
                section(
                        "Tolerated orders",
                        "lose no points but those for order",
                        crew.map(catalogue.orders(), this::order)));
    }

    private Section section(String title, String claim, List<Verdict> verdicts) {
        if (verdicts.isEmpty()) {
            return new Section(title, "the reference has none", List.of(), List.of());
        }
        List<String> notes = new ArrayList<>();
        List<String> findings = new ArrayList<>();
        for (Verdict verdict : verdicts) {
            if (verdict.line() != null) {
                (verdict.sound() ? notes : findings).add(verdict.line());
            }
        }
        String count = (verdicts.size() - findings.size()) + " of " + verdicts.size() + " ";
        return new Section(title, count + (quick ? "apply to the reference; none was played" : claim), notes, findings);
    }

    private Verdict mistake(Workers workers, Mistake mistake) {
        Variant variant = mistake.variant();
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

    private Verdict order(Workers workers, Variant order) {
        return play(workers, order, failed -> {
            List<Suite.Entry> unfair = failed.stream()
                    .filter(entry -> !assignment
                            .audit()
                            .orderRules()
                            .contains(entry.rule().id()))
                    .toList();
            String ids = unfair.stream().map(Suite.Entry::id).collect(Collectors.joining(", "));
            return unfair.isEmpty()
                    ? new Verdict(true, order.id() + " " + cost(failed))
                    : finding(order, "outside orderRules, this order " + cost(unfair) + ": " + ids);
        });
    }

    private Verdict play(Workers workers, Variant variant, Function<List<Suite.Entry>, Verdict> judge) {
        Map<String, String> sources;
        try {
            sources = variant.applyTo(reference.sources());
        } catch (InputException broken) {
            return new Verdict(false, broken.getMessage());
        }
        if (quick) {
            return new Verdict(true, null);
        }
        Build build = workers.build(sources, Map.of());
        return build instanceof Build.Built built
                ? judge.apply(trial.failedBy(built.program(), workers))
                : finding(variant, "these edits break the reference. " + ((Build.Failed) build).why());
    }

    private static String cost(List<Suite.Entry> failed) {
        String points = Points.text(Points.sum(failed, Suite.Entry::points));
        return "costs " + points + " in " + failed.size() + (failed.size() == 1 ? " scenario" : " scenarios");
    }

    private static Verdict finding(Variant variant, String cause) {
        Edit first = variant.edits().get(0);
        return new Verdict(false, first.yamlFile() + ":" + first.yamlLine() + ": " + cause);
    }
}
