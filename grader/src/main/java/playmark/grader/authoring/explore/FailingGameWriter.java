package playmark.grader.authoring.explore;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.assignment.scenario.ScenarioReader;
import playmark.grader.assignment.scenario.ScenarioWriter;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.base.write.TemporaryFolder;
import playmark.grader.grading.judge.ScenarioFailure;
import playmark.grader.grading.judge.ScenarioJudge;
import playmark.grader.sandbox.worker.RunnableSolution;

/** Writes a case as a scenario, and tries that text as the grader would. */
record FailingGameWriter(
        Assignment assignment, CorrectSolutions panel, Map<String, String> rules, Map<String, String> usualRules) {
    private static final String NOTE =
            "# Written by explore. The rule is a guess from what differed: check it, and reword the title.\n";

    String rule(FailingGame found) {
        ObservedSubject subject = found.breach().subject();
        String otherwise = Objects.requireNonNull(rules.get(RandomGameGenerator.OTHERWISE));
        if (subject == null) {
            return otherwise;
        }
        ObservedSubject origin = found.origin().stream()
                .mapToObj(panel.subjects()::get)
                .findFirst()
                .orElse(subject);
        return rules.getOrDefault(origin.id(), otherwise);
    }

    String text(FailingGame found) {
        BehaviourDifference breach = found.breach();
        ObservedSubject subject = breach.subject();
        String title = subject == null
                ? "The game plays through tick " + breach.last()
                : "The " + subject.label() + " is right by tick " + breach.last();
        int within = breach.last() - breach.first();
        boolean grid = assignment.game().board().grid();
        return NOTE
                + ScenarioWriter.text(grid, title, rule(found), needs(found), found.game(), within, breach.condition());
    }

    /** The rules of the sprites that come up, which keep the scenario out of a milestone that lacks them. */
    private List<String> needs(FailingGame found) {
        List<ObservedSubject> subjects = panel.subjects();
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
                || (value instanceof SpritePlacements crowd && !crowd.objects().isEmpty());
    }

    /** How the solution fails a scenario, which every witness must pass. */
    ScenarioFailure failure(String text, RunnableSolution solution) {
        try (TemporaryFolder scratch = TemporaryFolder.create()) {
            Path file = scratch.folder().resolve("found.yaml");
            AtomicFileWriter.write(file, text);
            Scenario scenario = new ScenarioReader(assignment.defaults()).read(file, "found");
            ScenarioSuite.requireGradable(scenario, assignment);
            for (CorrectSolutions.Witness witness : panel.all()) {
                judge(scenario, witness.program()).ifPresent(failure -> {
                    throw new IllegalStateException(witness.name() + " fails: " + failure.message() + "\n" + text);
                });
            }
            return judge(scenario, solution)
                    .orElseThrow(() -> new IllegalStateException("the solution passes its own case:\n" + text));
        }
    }

    private Optional<ScenarioFailure> judge(Scenario scenario, RunnableSolution program) {
        return ScenarioJudge.judge(
                scenario, panel.replay(program, List.of(scenario.script())).get(0));
    }
}
