package playmark.grader.authoring.explore;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.scenario.InlineMazeGame;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.grader.sandbox.worker.WorkerSet;

/** Plays one seed's games against solutions. What the right solutions do in the first games is worked out only once. */
public final class SolutionExplorer {
    private static final int BATCH = 25;
    private static final int KEPT_GAMES = 200;

    private final Assignment assignment;
    private final long seed;
    private final int games;
    private final RandomGameGenerator generator;
    private final CorrectSolutions panel;
    private final Map<Integer, Batch> kept = new HashMap<>();

    /** Games with what the reference shows in them and, by their place, what the whole panel does. */
    private record Batch(
            List<InlineMazeGame> games,
            List<ReplayScript> scripts,
            List<TraceTable> expected,
            Map<Integer, List<TraceTable>> panel) {}

    /** Throws an {@link InputException} if the assignment lacks a reference or a generator, or either is faulty. */
    public SolutionExplorer(Assignment assignment, WorkerSet workers, long seed, int games) {
        this.assignment = assignment;
        this.seed = seed;
        this.games = games;
        this.generator = GeneratorFileReader.read(assignment);
        this.panel = new CorrectSolutions(assignment, workers);
    }

    /** Stops after the first batch of games with a fault, and shrinks the one that takes the fewest keys. */
    public ExplorationOutcome explore(RunnableSolution solution) {
        Map<String, Integer> explained = new TreeMap<>();
        int undecided = 0;
        for (int from = 0; from < games; from += BATCH) {
            Batch batch = from < KEPT_GAMES ? kept.computeIfAbsent(from, this::batch) : batch(from);
            List<TraceTable> seen = panel.watch(solution, batch.scripts);
            Map<Integer, FailingGame> cases = new TreeMap<>();
            for (int i : differing(batch, seen)) {
                List<TraceTable> right = Objects.requireNonNull(batch.panel.get(i));
                int twin = right.indexOf(seen.get(i));
                var breach = BehaviourDifference.find(panel.subjects(), right, seen.get(i));
                if (twin >= 0) {
                    explained.merge(panel.all().get(twin).name(), 1, Integer::sum);
                } else if (breach.isPresent()) {
                    cases.put(from + i, FailingGame.of(batch.games.get(i), breach.get(), right, seen.get(i)));
                } else {
                    undecided++;
                }
            }
            var shortest = cases.entrySet().stream()
                    .min(Comparator.comparingInt(each -> each.getValue().game().presses()));
            if (shortest.isPresent()) {
                var finding = finding(shortest.get().getKey(), shortest.get().getValue(), solution);
                return new ExplorationOutcome(from + seen.size(), explained, undecided, finding);
            }
        }
        return new ExplorationOutcome(games, explained, undecided, null);
    }

    private Batch batch(int from) {
        List<InlineMazeGame> made = generator.games(
                seed, from, Math.min(games, from + BATCH), scripts -> panel.replay(panel.reference(), scripts));
        List<ReplayScript> scripts =
                made.stream().map(game -> panel.script(game).orElseThrow()).toList();
        List<TraceTable> expected = panel.watch(panel.reference(), scripts);
        for (int i = 0; i < expected.size(); i++) {
            ReplayFault fault = expected.get(i).fault();
            if (fault != null) {
                throw new InputException(TextFileReader.name(assignment.requireReference())
                        + ": the reference stops in game " + (from + i + 1) + ". " + fault.describe());
            }
        }
        return new Batch(made, scripts, expected, new HashMap<>());
    }

    /** The places of the games that differ from the reference's, each of which the panel has now played. */
    private List<Integer> differing(Batch batch, List<TraceTable> seen) {
        List<Integer> differing = IntStream.range(0, seen.size())
                .filter(i -> !seen.get(i).equals(batch.expected.get(i)))
                .boxed()
                .toList();
        List<Integer> unseen = new ArrayList<>(differing);
        unseen.removeAll(batch.panel.keySet());
        if (!unseen.isEmpty()) {
            List<List<TraceTable>> sights = panel.watch(
                    panel.all(), unseen.stream().map(batch.scripts::get).toList());
            for (int k = 0; k < unseen.size(); k++) {
                batch.panel.put(unseen.get(k), sights.get(k));
            }
        }
        return differing;
    }

    private ExplorationOutcome.Finding finding(int number, FailingGame found, RunnableSolution solution) {
        FailingGame small = found.seen().wasLost() ? found : new FailingGameShrinker(panel, solution).shrink(found);
        var proof = new FailingGameWriter(
                assignment, panel, generator.familyOf(number).rules(), generator.rules());
        String text = proof.text(small);
        return new ExplorationOutcome.Finding(
                number + 1,
                found.game().presses(),
                small.game().presses(),
                proof.rule(small),
                text,
                proof.failure(text, solution).message());
    }
}
