package playmark.grader.explore;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.Suite;
import playmark.grader.judge.Failure;
import playmark.grader.judge.Judge;
import playmark.grader.output.AtomicFile;
import playmark.grader.output.Scratch;
import playmark.grader.scenario.Scenario;
import playmark.grader.scenario.ScenarioReader;
import playmark.grader.scenario.ScenarioWriter;
import playmark.grader.worker.Program;

/** Writes a case as a scenario, and tries that text as the grader would. */
record Proof(Assignment assignment, Panel panel, Map<String, String> rules, Map<String, String> usualRules) {
    private static final String NOTE =
            "# Written by explore. The rule is a guess from what differed: check it, and reword the title.\n";

    String rule(Case found) {
        Subject subject = found.breach().subject();
        String otherwise = Objects.requireNonNull(rules.get(Generator.OTHERWISE));
        if (subject == null) {
            return otherwise;
        }
        Subject origin = found.origin().stream()
                .mapToObj(panel.subjects()::get)
                .findFirst()
                .orElse(subject);
        return rules.getOrDefault(origin.id(), otherwise);
    }

    String text(Case found) {
        Breach breach = found.breach();
        Subject subject = breach.subject();
        String title = subject == null
                ? "The game plays through tick " + breach.last()
                : "The " + subject.label() + " is right by tick " + breach.last();
        int within = breach.last() - breach.first();
        boolean grid = assignment.game().board().grid();
        return NOTE
                + ScenarioWriter.text(grid, title, rule(found), needs(found), found.game(), within, breach.condition());
    }

    /** The rules of the sprites that come up, which keep the scenario out of a milestone that lacks them. */
    private List<String> needs(Case found) {
        List<Subject> subjects = panel.subjects();
        return IntStream.range(0, subjects.size())
                .filter(subject -> IntStream.rangeClosed(0, found.breach().last())
                        .anyMatch(tick -> hasObjects(found.expected().value(tick, subject))))
                .mapToObj(
                        subject -> usualRules.getOrDefault(subjects.get(subject).id(), rule(found)))
                .filter(rule -> !rule.equals(rule(found)))
                .distinct()
                .toList();
    }

    private static boolean hasObjects(Object value) {
        return (value instanceof List<?> places && !places.isEmpty())
                || (value instanceof Crowd crowd && !crowd.objects().isEmpty());
    }

    /** How the solution fails a scenario, which every witness must pass. */
    Failure failure(String text, Program solution) {
        try (Scratch scratch = Scratch.create()) {
            Path file = scratch.folder().resolve("found.yaml");
            AtomicFile.write(file, text);
            Scenario scenario = new ScenarioReader(assignment.defaults()).read(file, "found");
            Suite.requireGradable(scenario, assignment);
            for (Panel.Witness witness : panel.all()) {
                judge(scenario, witness.program()).ifPresent(failure -> {
                    throw new IllegalStateException(witness.name() + " fails: " + failure.message() + "\n" + text);
                });
            }
            return judge(scenario, solution)
                    .orElseThrow(() -> new IllegalStateException("the solution passes its own case:\n" + text));
        }
    }

    private Optional<Failure> judge(Scenario scenario, Program program) {
        return Judge.judge(
                scenario, panel.replay(program, List.of(scenario.script())).get(0));
    }
}
