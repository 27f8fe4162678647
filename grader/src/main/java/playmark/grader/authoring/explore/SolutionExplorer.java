package playmark.grader.authoring.explore;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.scenario.InlineMazeGame;
import playmark.grader.base.read.InputException;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.grader.sandbox.worker.WorkerSet;

/** Plays one seed's games against a solution. */
public final class SolutionExplorer {
    private static final int BATCH = 25;

    private final Assignment assignment;
    private final long seed;
    private final int games;
    private final RandomGameGenerator generator;
    private final CorrectSolutions correct;

    /** Throws an {@link InputException} if the assignment lacks a reference or a generator, or either is faulty. */
    public SolutionExplorer(Assignment assignment, WorkerSet workers, long seed, int games) {
        this.assignment = assignment;
        this.seed = seed;
        this.games = games;
        this.generator = GeneratorFileReader.read(assignment);
        this.correct = new CorrectSolutions(assignment, workers);
    }

    /** Stops after the first batch of games with a fault, and shrinks the one that takes the fewest keys. */
    public ExplorationOutcome explore(RunnableSolution solution) {
        Map<String, Integer> explained = new TreeMap<>();
        var source = new SteeredGameSource(generator, seed, scripts -> correct.replay(correct.reference(), scripts));
        int undecided = 0;
        int played = 0;
        Map<Integer, FailingGame> failingGames = new TreeMap<>();
        while (played < games && failingGames.isEmpty()) {
            List<InlineMazeGame> batch = source.next(Math.min(games - played, BATCH)).stream()
                    .map(SteeredGameSource.Dealt::game)
                    .toList();
            for (CorrectSolutions.Comparison game : correct.compare(batch, solution, correct::all)) {
                int number = played++;
                requireNoFault(game.witnesses().get(0), number);
                int twin = (int) game.witnesses().stream()
                        .takeWhile(witness -> !game.seen().matches(witness))
                        .count();
                if (twin == game.witnesses().size()) {
                    correct.failing(game).ifPresent(found -> failingGames.put(number, found));
                    undecided += failingGames.containsKey(number) ? 0 : 1;
                } else if (twin > 0) {
                    explained.merge(correct.all().get(twin).name(), 1, Integer::sum);
                }
            }
        }
        ExplorationOutcome.Finding finding = failingGames.entrySet().stream()
                .min(Comparator.comparingInt(each -> each.getValue().game().presses()))
                .map(shortest -> finding(shortest.getKey(), shortest.getValue(), solution))
                .orElse(null);
        return new ExplorationOutcome(played, explained, undecided, finding);
    }

    private void requireNoFault(TraceTable reference, int number) {
        ReplayFault fault = reference.fault();
        if (fault != null) {
            String cause = "the reference stops in game " + (number + 1) + ". " + fault.describe();
            throw new InputException(assignment.requireReference(), cause);
        }
    }

    private ExplorationOutcome.Finding finding(int number, FailingGame found, RunnableSolution solution) {
        FailingGame small = found.seen().wasLost() ? found : new FailingGameShrinker(correct, solution).shrink(found);
        var writer = new FailingGameWriter(
                assignment, correct, generator.familyOf(number).rules(), generator.rules());
        String text = writer.text(small);
        return new ExplorationOutcome.Finding(
                number + 1,
                found.game().presses(),
                small.game().presses(),
                writer.rule(small),
                text,
                writer.failure(text, solution).message());
    }
}
