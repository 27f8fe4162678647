package playmark.grader.authoring.explore;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.scenario.InlineMazeGame;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;

/**
 * One seed's games, steered towards meetings of sprites. Every second time that a family's turn comes, it deals several
 * games, and the one is taken whose meetings have so far been rarest on the reference.
 */
public final class SteeredGameSource {
    private static final int CANDIDATES = 3;

    /** Keeps one seed's spare candidates from being a nearby seed's games. */
    private static final long SEEDS_APART = 1L << 40;

    private final RandomGameGenerator generator;
    private final Function<List<ReplayScript>, List<ReplayTrace>> reference;
    private final long seed;
    private final SpriteMeetingFinder finder;
    private final Map<String, Integer> gamesWithMeeting = new HashMap<>();
    private int dealt;

    /** A game, and the meetings in it on the reference. */
    public record Dealt(InlineMazeGame game, List<SpriteMeeting> meetings) {
        private Stream<String> names() {
            return meetings.stream().map(SpriteMeeting::name).distinct();
        }
    }

    /** Throws an {@link InputException} if the assignment lacks a generator, or that is faulty. */
    public SteeredGameSource(
            Assignment assignment, long seed, Function<List<ReplayScript>, List<ReplayTrace>> reference) {
        this(GeneratorFileReader.read(assignment), seed, reference);
    }

    SteeredGameSource(
            RandomGameGenerator generator, long seed, Function<List<ReplayScript>, List<ReplayTrace>> reference) {
        this.generator = generator;
        this.reference = reference;
        this.seed = seed;
        this.finder = new SpriteMeetingFinder(generator.defaults().game());
    }

    /** The next so many games. They depend only on the seed, however they are asked for. */
    public List<Dealt> next(int count) {
        List<Integer> numbers = IntStream.range(dealt, dealt + count).boxed().toList();
        dealt += count;
        Map<Integer, List<Dealt>> candidates = new TreeMap<>();
        for (int candidate = 0; candidate < CANDIDATES; candidate++) {
            List<Integer> wanted = candidate == 0
                    ? numbers
                    : numbers.stream().filter(this::isSteered).toList();
            Iterator<Dealt> games = deal(seed + candidate * SEEDS_APART, wanted).iterator();
            wanted.forEach(number -> candidates
                    .computeIfAbsent(number, unused -> new ArrayList<>())
                    .add(games.next()));
        }
        List<Dealt> chosen = new ArrayList<>();
        for (List<Dealt> choices : candidates.values()) {
            Dealt best = Collections.max(choices, Comparator.comparingDouble(this::rarity));
            best.names().forEach(name -> gamesWithMeeting.merge(name, 1, Integer::sum));
            chosen.add(best);
        }
        return chosen;
    }

    private boolean isSteered(int number) {
        return number / generator.families().size() % 2 == 1;
    }

    private List<Dealt> deal(long from, List<Integer> numbers) {
        List<RandomGameGenerator.Generated> games = generator.games(from, numbers, reference);
        List<ReplayTrace> traces = reference.apply(
                games.stream().map(RandomGameGenerator.Generated::script).toList());
        return IntStream.range(0, games.size())
                .mapToObj(i -> new Dealt(
                        games.get(i).game(), finder.allIn(traces.get(i).frames())))
                .toList();
    }

    private double rarity(Dealt game) {
        return game.names()
                .mapToDouble(name -> Math.pow(0.5, gamesWithMeeting.getOrDefault(name, 0)))
                .sum();
    }
}
