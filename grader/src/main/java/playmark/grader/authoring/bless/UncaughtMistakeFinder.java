package playmark.grader.authoring.bless;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.assignment.scenario.ScenarioReader;
import playmark.grader.assignment.variants.CatalogueMistake;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.grading.SuiteReplays;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.judge.FailureSymptom;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.grader.sandbox.worker.WorkerSet;

/** Finds the known mistakes that a suite would let through, were one of its scenarios replaced. */
record UncaughtMistakeFinder(Assignment assignment, RunnableSolution reference, WorkerSet workers) {

    /** Those of the scenario's own rule. Another scenario counts if it tells the mistake from the reference, blessed yet or not. */
    List<CatalogueMistake> with(Scenario replacement) {
        List<CatalogueMistake> mistakes = assignment.catalogue().mistakes().stream()
                .filter(mistake -> mistake.rule().equals(replacement.rule()))
                .toList();
        if (mistakes.isEmpty()) {
            return List.of();
        }
        List<Scenario> scenarios = Stream.concat(Stream.of(replacement), othersOfItsRule(replacement))
                .toList();
        List<List<FailureSymptom>> usual = symptoms(reference, scenarios);
        Map<String, String> sources =
                SubmissionReader.read(assignment.requireReference()).main();
        return mistakes.stream()
                .filter(mistake -> mistake.variant()
                        .applyOnTopOf(sources)
                        .map(edited -> PlayableSolutionBuilder.build(
                                workers, mistake.variant().place(), edited))
                        .filter(program -> symptoms(program, scenarios).equals(usual))
                        .isPresent())
                .toList();
    }

    private Stream<Scenario> othersOfItsRule(Scenario replacement) {
        var reader = new ScenarioReader(assignment.defaults());
        return ScenarioSuite.scenarioFiles(assignment).stream()
                .filter(file -> !file.equals(replacement.file().toAbsolutePath().normalize()))
                .flatMap(file -> {
                    try {
                        return Stream.of(reader.read(file, TextFileReader.name(file)));
                    } catch (InputException unfinished) {
                        return Stream.empty();
                    }
                })
                .filter(other -> Objects.equals(other.rule(), replacement.rule()));
    }

    private List<List<FailureSymptom>> symptoms(RunnableSolution program, List<Scenario> scenarios) {
        List<ReplayTrace> traces = SuiteReplays.of(workers, program, assignment.limits(), scenarios);
        return IntStream.range(0, scenarios.size())
                .mapToObj(index -> FailureSymptom.all(scenarios.get(index), traces.get(index)))
                .toList();
    }
}
