package playmark.grader.feedback.explain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.SourceLine;
import playmark.grader.grading.RepeatablePlay;
import playmark.grader.grading.SubmissionObservations;
import playmark.grader.grading.WorkerAnswerCache;
import playmark.grader.sandbox.compile.SmallEdit;
import playmark.grader.sandbox.worker.WorkerSet;

/** Gathers what runs when a submission goes wrong, and ranks its lines for one group of failures at a time. */
final class SuspectLineFinder {
    private static final int MOST_WRONG_SCENARIOS = 24;

    private final ScenarioSuite suite;
    private final WorkerSet workers;
    private final Function<ScenarioSuite.Entry, Optional<ReplayTrace>> reference;
    private final CompiledClasses classes;
    private final LinesRun whole;

    SuspectLineFinder(
            ScenarioSuite suite,
            SubmissionObservations observed,
            WorkerSet workers,
            WorkerAnswerCache cache,
            Function<ScenarioSuite.Entry, Optional<ReplayTrace>> reference) {
        this.suite = suite;
        this.workers = workers;
        this.reference = reference;
        this.classes = observed.build().main();
        RepeatablePlay play = RepeatablePlay.of(suite.shownEntries(), observed.traces());
        this.whole = new LinesRun(
                play.scripts().keySet(),
                play.profile(
                        observed.build().program(),
                        observed.sources(),
                        suite.assignment().limits(),
                        workers,
                        cache),
                classes);
    }

    /** A scenario looks at one rule, and passes over a bug that shows in another. Against the reference, it still shows. */
    Map<SourceLine, Double> suspicion(GameVersion game, List<FailedScenario> group, FailureClues clues) {
        FailedScenario lead = group.get(0);
        Map<String, Integer> wrongAt = new LinkedHashMap<>();
        List<ScenarioSuite.Entry> wrong = new ArrayList<>();
        for (FailedScenario failed : group) {
            wrongAt.put(failed.id(), failed.sign().tick());
            wrong.add(failed.entry());
        }
        List<String> right = new ArrayList<>();
        for (ScenarioSuite.Entry entry : passed(game)) {
            ReplayTrace trace = game.traces().get(entry.id());
            if (trace != null && !whole.in(entry.id()).all().isEmpty()) {
                lead.sign()
                        .recurrenceIn(
                                suite.assignment().game(),
                                FailedScenario.expectedOf(entry, trace, reference),
                                trace.frames())
                        .ifPresentOrElse(
                                tick -> {
                                    wrongAt.put(entry.id(), tick);
                                    wrong.add(entry);
                                },
                                () -> right.add(entry.id()));
            }
        }
        Map<String, ReplayScript> scripts = new LinkedHashMap<>(
                RepeatablePlay.of(wrong.stream().limit(MOST_WRONG_SCENARIOS).toList(), game.traces())
                        .scripts());
        scripts.replaceAll((id, script) -> script.upTo(wrongAt.getOrDefault(id, 0)));
        var untilWrong = new LinesRun(
                scripts.keySet(),
                workers.profile(game.program(), suite.assignment().limits(), List.copyOf(scripts.values())),
                classes);
        return new LineRanking(whole, untilWrong, scripts.keySet(), right).rank(lead, clues, game.sources());
    }

    /** For an edit, the passing scenarios that it may break: those of the lead's rule, then those that run the most suspect code. */
    Function<SmallEdit, List<ScenarioSuite.Entry>> passesAtRisk(
            GameVersion game, FailedScenario lead, Map<SourceLine, Double> suspicion) {
        Map<String, Long> shared = new HashMap<>();
        List<ScenarioSuite.Entry> nearestFirst = passed(game).stream()
                .sorted(Comparator.<ScenarioSuite.Entry, Boolean>comparing(
                                entry -> !entry.rule().equals(lead.entry().rule()))
                        .thenComparingLong(entry -> -shared.computeIfAbsent(
                                entry.id(),
                                id -> whole.in(id).all().stream()
                                        .filter(suspicion::containsKey)
                                        .count())))
                .toList();
        return edit -> nearestFirst.stream()
                .filter(entry -> !suspicion.containsKey(edit.place())
                        || entry.rule().equals(lead.entry().rule())
                        || whole.in(entry.id()).all().contains(edit.place()))
                .toList();
    }

    private List<ScenarioSuite.Entry> passed(GameVersion game) {
        return suite.entries().stream()
                .filter(entry -> game.failureOf(entry.id()).isEmpty())
                .toList();
    }
}
