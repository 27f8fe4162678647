package playmark.grader.authoring.bless;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import playmark.engine.Game;
import playmark.grader.base.condition.DisplayedCounter;
import playmark.grader.base.condition.SpriteName;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.grader.grading.judge.TraceValueReader;
import playmark.stage.Shown;

/** Chooses what to expect where the author named nothing, from what every tolerated order agrees on. */
final class ExpectationChooser {
    /** More objects than this are counted, since nobody reads a longer list. */
    private static final int MOST_LISTED = 8;

    private final Game game;
    private final ObjectComparator comparator;
    private final TraceValueReader reference;
    private final Supplier<List<TraceValueReader>> playOrders;
    private final Set<String> leftOut = new LinkedHashSet<>();

    ExpectationChooser(Game game, TraceValueReader reference, Supplier<List<TraceValueReader>> playOrders) {
        this.game = game;
        this.comparator = new ObjectComparator(game);
        this.reference = reference;
        this.playOrders = playOrders;
    }

    /** The counters that differ from an earlier tick's, as a condition. */
    Optional<String> changes(int before, int tick) {
        List<String> entries = new ArrayList<>();
        for (DisplayedCounter counter : DisplayedCounter.of(game)) {
            if (!reference.value(counter, before).equals(reference.value(counter, tick))) {
                counter(counter, tick).ifPresent(entries::add);
            }
        }
        return ReferenceValues.map(entries);
    }

    /** The counters, and either the ending or the sprites that are worth a look. */
    Optional<String> state(int tick) {
        List<String> entries = new ArrayList<>();
        for (DisplayedCounter counter : DisplayedCounter.of(game)) {
            // A game of one match has no lives or levels, and may keep no score.
            if (game.board().grid()
                    || counter.isGauge()
                    || (counter.equals(DisplayedCounter.SCORE)
                            && !reference.value(counter, tick).equals(Optional.of("0")))) {
                counter(counter, tick).ifPresent(entries::add);
            }
        }
        if (IntStream.rangeClosed(0, tick)
                .anyMatch(then -> !reference.music(then).equals("false"))) {
            agreed("music", tick, values -> Optional.of(values.music(tick))).ifPresent(entries::add);
        }
        if (reference.isOver(tick)) {
            // A scenario fails on an ending that it does not ask for, so this one cannot be left out.
            entries.add("ended: " + reference.ended(tick));
        } else {
            game.gradedSprites().stream()
                    .map(SpriteName::of)
                    .filter(sprite -> isWorthExpecting(sprite, tick))
                    .forEach(sprite -> sprite(sprite, tick).ifPresent(entries::add));
        }
        return ReferenceValues.map(entries);
    }

    /** The keys that were wanted somewhere, but on which the orders disagree. */
    List<String> leftOut() {
        return List.copyOf(leftOut);
    }

    /** A sprite is worth expecting if it has changed, or if it has one object, whose staying put may be the point. */
    private boolean isWorthExpecting(SpriteName sprite, int tick) {
        List<Shown> now = reference.objects(sprite, tick).orElseThrow();
        return now.size() == 1
                || IntStream.range(0, tick)
                        .mapToObj(then -> reference.objects(sprite, then).orElseThrow())
                        .anyMatch(then -> !then.equals(now)
                                && comparator.compare(then, now).size() > 0);
    }

    private Optional<String> counter(DisplayedCounter counter, int tick) {
        return agreed(counter.key(), tick, values -> values.value(counter, tick));
    }

    private Optional<String> sprite(SpriteName sprite, int tick) {
        Optional<String> listed = reference.objects(sprite, tick).orElseThrow().size() > MOST_LISTED
                ? Optional.empty()
                : agreedObjects(sprite, tick, new ObjectListSpeller(comparator)::list);
        return listed.or(() -> agreedObjects(sprite, tick, all -> "{count: " + all.size() + "}"));
    }

    private Optional<String> agreedObjects(SpriteName sprite, int tick, Function<List<Shown>, String> spell) {
        return agreed(sprite.id(), tick, values -> values.objects(sprite, tick).map(spell));
    }

    private Optional<String> agreed(String key, int tick, Function<TraceValueReader, Optional<String>> read) {
        Optional<String> value = read.apply(reference);
        if (playOrders.get().stream()
                .allMatch(order -> order.knows(tick) && read.apply(order).equals(value))) {
            return value.map(text -> key + ": " + text);
        }
        leftOut.add(key);
        return Optional.empty();
    }
}
