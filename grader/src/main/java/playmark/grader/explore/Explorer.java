package playmark.grader.explore;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import playmark.grader.assignment.Assignment;
import playmark.grader.input.InputException;
import playmark.grader.input.TextFile;
import playmark.grader.scenario.InlineGame;
import playmark.grader.trace.Fault;
import playmark.grader.trace.Script;
import playmark.grader.worker.Program;
import playmark.grader.worker.Workers;

/** Plays one seed's games against solutions. What the right solutions do in the first games is worked out only once. */
public final class Explorer {
    private static final int BATCH = 25;
    private static final int KEPT_GAMES = 200;

    private final Assignment assignment;
    private final long seed;
    private final int games;
    private final Generator generator;
    private final Panel panel;
    private final Map<Integer, Batch> kept = new HashMap<>();

    /** Games with what the reference shows in them and, by their place, what the whole panel does. */
    private record Batch(
            List<InlineGame> games, List<Script> scripts, List<Sight> expected, Map<Integer, List<Sight>> panel) {}

    /** Throws an {@link InputException} if the assignment lacks a reference or a generator, or either is faulty. */
    public Explorer(Assignment assignment, Workers workers, long seed, int games) {
        this.assignment = assignment;
        this.seed = seed;
        this.games = games;
        this.generator = GeneratorReader.read(assignment);
        this.panel = new Panel(assignment, workers);
    }

    /** Stops after the first batch of games with a fault, and shrinks the one that takes the fewest keys. */
    public Exploration explore(Program solution) {
        Map<String, Integer> explained = new TreeMap<>();
        int undecided = 0;
        for (int from = 0; from < games; from += BATCH) {
            Batch batch = from < KEPT_GAMES ? kept.computeIfAbsent(from, this::batch) : batch(from);
            List<Sight> seen = panel.watch(solution, batch.scripts);
            Map<Integer, Case> cases = new TreeMap<>();
            for (int i : differing(batch, seen)) {
                List<Sight> right = Objects.requireNonNull(batch.panel.get(i));
                int twin = right.indexOf(seen.get(i));
                var breach = Breach.find(panel.subjects(), right, seen.get(i));
                if (twin >= 0) {
                    explained.merge(panel.all().get(twin).name(), 1, Integer::sum);
                } else if (breach.isPresent()) {
                    cases.put(from + i, Case.of(batch.games.get(i), breach.get(), right, seen.get(i)));
                } else {
                    undecided++;
                }
            }
            var shortest = cases.entrySet().stream()
                    .min(Comparator.comparingInt(each -> each.getValue().game().presses()));
            if (shortest.isPresent()) {
                var finding = finding(shortest.get().getKey(), shortest.get().getValue(), solution);
                return new Exploration(from + seen.size(), explained, undecided, finding);
            }
        }
        return new Exploration(games, explained, undecided, null);
    }

    private Batch batch(int from) {
        List<InlineGame> made = generator.games(
                seed, from, Math.min(games, from + BATCH), scripts -> panel.replay(panel.reference(), scripts));
        List<Script> scripts =
                made.stream().map(game -> panel.script(game).orElseThrow()).toList();
        List<Sight> expected = panel.watch(panel.reference(), scripts);
        for (int i = 0; i < expected.size(); i++) {
            Fault fault = expected.get(i).fault();
            if (fault != null) {
                throw new InputException(TextFile.name(assignment.requireReference()) + ": the reference stops in game "
                        + (from + i + 1) + ". " + fault.describe());
            }
        }
        return new Batch(made, scripts, expected, new HashMap<>());
    }

    /** The places of the games that differ from the reference's, each of which the panel has now played. */
    private List<Integer> differing(Batch batch, List<Sight> seen) {
        List<Integer> differing = IntStream.range(0, seen.size())
                .filter(i -> !seen.get(i).equals(batch.expected.get(i)))
                .boxed()
                .toList();
        List<Integer> unseen = new ArrayList<>(differing);
        unseen.removeAll(batch.panel.keySet());
        if (!unseen.isEmpty()) {
            List<List<Sight>> sights = panel.watch(
                    panel.all(), unseen.stream().map(batch.scripts::get).toList());
            for (int k = 0; k < unseen.size(); k++) {
                batch.panel.put(unseen.get(k), sights.get(k));
            }
        }
        return differing;
    }

    private Exploration.Finding finding(int number, Case found, Program solution) {
        Case small = found.seen().wasLost() ? found : new Shrinker(panel, solution).shrink(found);
        var proof = new Proof(assignment, panel, generator.familyOf(number).rules(), generator.rules());
        String text = proof.text(small);
        return new Exploration.Finding(
                number + 1,
                found.game().presses(),
                small.game().presses(),
                proof.rule(small),
                text,
                proof.failure(text, solution).message());
    }
}
