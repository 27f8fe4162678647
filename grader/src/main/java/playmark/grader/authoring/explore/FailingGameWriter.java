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
import playmark.grader.base.read.YamlNode;
import playmark.grader.grading.judge.ScenarioFailure;
import playmark.grader.grading.judge.ScenarioJudge;
import playmark.grader.sandbox.worker.RunnableSolution;

/** Writes a failing game as a scenario, and tries that text as the grader would. */
record FailingGameWriter(
        Assignment assignment, CorrectSolutions correct, Map<String, String> rules, Map<String, String> usualRules) {
    private static final String NOTE =
            "# Written by explore. The rule is a guess from what differed: check it, and reword the title.\n";

    String rule(FailingGame found) {
        ObservedSubject subject = found.difference().subject();
        String otherwise = Objects.requireNonNull(rules.get(RandomGameGenerator.OTHERWISE));
        if (subject == null) {
            return otherwise;
        }
        ObservedSubject origin = found.origin().stream()
                .mapToObj(correct.subjects()::get)
                .findFirst()
                .orElse(subject);
        return rules.getOrDefault(origin.id(), otherwise);
    }

    String text(FailingGame found) {
        BehaviourDifference difference = found.difference();
        ObservedSubject subject = difference.subject();
        String title = subject == null
                ? "The game plays through tick " + difference.last()
                : "The " + subject.label() + " is right by tick " + difference.last();
        int within = difference.last() - difference.first();
        boolean grid = assignment.game().board().grid();
        return NOTE
                + ScenarioWriter.text(
                        grid, title, rule(found), needs(found), found.game(), within, difference.condition());
    }

    /** The rules of the sprites that come up, which keep the scenario out of a milestone that lacks them. */
    private List<String> needs(FailingGame found) {
        List<ObservedSubject> subjects = correct.subjects();
        return IntStream.range(0, subjects.size())
                .filter(subject -> IntStream.rangeClosed(0, found.difference().last())
                        .anyMatch(tick -> hasObjects(found.expected().value(tick, subject))))
                .mapToObj(
                        subject -> usualRules.getOrDefault(subjects.get(subject).id(), rule(found)))
                .filter(rule -> !rule.equals(rule(found)))
                .distinct()
                .toList();
    }

    private static boolean hasObjects(Object value) {
        return value instanceof SpritePlacements places && !places.objects().isEmpty();
    }

    /** How the solution fails a scenario, which every witness must pass. */
    ScenarioFailure failure(String text, RunnableSolution solution) {
        YamlNode written = YamlNode.parse("found.yaml", text);
        Scenario scenario = new ScenarioReader(assignment.defaults()).read(Path.of("found.yaml"), "found", written);
        ScenarioSuite.requireGradable(scenario, assignment);
        for (CorrectSolutions.Witness witness : correct.all()) {
            judge(scenario, witness.program()).ifPresent(failure -> {
                throw new IllegalStateException(witness.name() + " fails: " + failure.message() + "\n" + text);
            });
        }
        return judge(scenario, solution)
                .orElseThrow(() -> new IllegalStateException("the solution passes its own scenario:\n" + text));
    }

    private Optional<ScenarioFailure> judge(Scenario scenario, RunnableSolution program) {
        return ScenarioJudge.judge(
                scenario, correct.replay(program, List.of(scenario.script())).get(0));
    }
}
