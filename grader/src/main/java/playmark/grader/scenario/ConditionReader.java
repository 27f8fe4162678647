package playmark.grader.scenario;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import playmark.engine.Game;
import playmark.engine.Game.Look;
import playmark.grader.input.InputException;
import playmark.grader.input.YamlNode;
import playmark.skeleton.GameStatus;
import playmark.text.Spelling;

/** Reads conditions. An entry with several parts becomes several simple conditions, so that a failure names one. */
final class ConditionReader {
    private final Game game;
    private final Budget budget;
    private final Map<String, Function<YamlNode, Condition>> readers = new LinkedHashMap<>();

    ConditionReader(Game game, Budget budget) {
        this.game = game;
        this.budget = budget;
        game.sprites().forEach(sprite -> add(sprite.id(), node -> sprites(sprite, node)));
        Counter.of(game).forEach(counter -> add(counter.key(), node -> counter(counter, node)));
        add("status", ConditionReader::status);
        add("ended", this::ended);
        add("text", this::text);
        add("sounds", this::sounds);
        add("heard", this::heard);
        if (!game.board().grid()) {
            add("music", this::music);
        }
        add("not", node -> new Condition.Not(read(node)));
        add("anyOf", this::anyOf);
    }

    private void add(String key, Function<YamlNode, Condition> reader) {
        if (readers.put(key, reader) != null) {
            throw new IllegalStateException(game.title() + " must rename its sprite or gauge '" + key
                    + "', which already means something else");
        }
    }

    Condition read(YamlNode node) {
        if (node.isBlank()) {
            throw node.problem("the condition is blank; write one, or run 'playmark bless' to fill in an 'expect'");
        }
        List<Condition> parts = new ArrayList<>();
        node.entries().forEach((key, value) -> parts.add(entry(key, value)));
        return all(node, parts);
    }

    Condition entry(String key, YamlNode value) {
        Function<YamlNode, Condition> reader = readers.get(key);
        if (reader == null) {
            throw value.problem(Spelling.unknown("key or sprite", key, readers.keySet()));
        }
        try {
            return reader.apply(value);
        } catch (InputException bad) {
            throw value.isBlank() ? unfilled(value) : bad;
        }
    }

    static InputException unfilled(YamlNode blank) {
        return blank.problem("a value is blank; write it, or run 'playmark bless' to fill it in");
    }

    /** Reads a NUMBER whose written ends are not below {@code least}. */
    static Range range(YamlNode node, long least) {
        if (!node.isMap()) {
            long value = node.whole(least, Integer.MAX_VALUE);
            return new Range(value, value);
        }
        if (node.allowKeys("min", "max").entries().isEmpty()) {
            throw node.problem("a range needs 'min', 'max' or both");
        }
        Function<YamlNode, Long> end = value -> value.whole(least, Integer.MAX_VALUE);
        long min = node.find("min").map(end).orElse(Long.MIN_VALUE);
        long max = node.find("max").map(end).orElse(Long.MAX_VALUE);
        if (min > max) {
            throw node.problem("'min' is " + min + ", which is above 'max', " + max);
        }
        return new Range(min, max);
    }

    private Condition all(YamlNode node, List<Condition> parts) {
        if (parts.isEmpty()) {
            throw node.problem("the condition is empty, so it would check nothing");
        }
        budget.spend(node, parts.size());
        return parts.size() == 1 ? parts.get(0) : new Condition.All(List.copyOf(parts));
    }

    private Condition anyOf(YamlNode node) {
        return new Condition.AnyOf(
                budget.someItems(node, "condition").stream().map(this::read).toList());
    }

    private static Condition counter(Counter counter, YamlNode node) {
        Optional<YamlNode> change =
                node.isMap() ? node.allowKeys("min", "max", "change").find("change") : Optional.empty();
        if (change.isEmpty()) {
            return new Condition.Value(counter, range(node, Integer.MIN_VALUE));
        }
        if (node.entries().size() > 1) {
            throw node.problem("'change' cannot be used together with 'min' or 'max'; write {change: {min: 1}}");
        }
        return new Condition.Change(counter, range(change.get(), Integer.MIN_VALUE));
    }

    private static Condition status(YamlNode node) {
        List<String> names = Arrays.stream(GameStatus.values()).map(Enum::name).toList();
        return new Condition.Status(GameStatus.valueOf(node.oneOf("status", names)));
    }

    private Condition ended(YamlNode node) {
        List<Ending> endings = Ending.of(game);
        List<String> ids = endings.stream().map(Ending::id).toList();
        return new Condition.Ended(endings.get(ids.indexOf(node.oneOf("ending", ids))));
    }

    private Condition music(YamlNode node) {
        List<String> tracks = new ArrayList<>(game.sounds());
        tracks.add("false");
        String track = node.oneOf("track", tracks);
        return new Condition.Music(track.equals("false") ? "" : track);
    }

    private Condition text(YamlNode node) {
        if (!node.isMap()) {
            return new Condition.TextIs(budget.text(node));
        }
        List<Condition> parts = new ArrayList<>();
        node.allowKeys("contains", "matches").entries().forEach((key, value) -> {
            String text = budget.text(value);
            if (key.equals("matches")) {
                parts.add(new Condition.TextMatches(pattern(value)));
            } else if (text.isEmpty()) {
                throw value.problem("'contains' is empty, so it would check nothing");
            } else {
                parts.add(new Condition.TextContains(text));
            }
        });
        return all(node, parts);
    }

    private static Pattern pattern(YamlNode node) {
        try {
            return Pattern.compile(node.text());
        } catch (PatternSyntaxException e) {
            throw node.problem("not a regular expression: " + e.getDescription() + " near character "
                    + Math.max(1, Math.min(e.getIndex() + 1, node.text().length())));
        }
    }

    private Condition sounds(YamlNode node) {
        Function<YamlNode, String> sound = item -> item.oneOf("sound", game.sounds());
        if (!node.isMap()) {
            return new Condition.SoundsAre(
                    budget.items(node).stream().map(sound).toList());
        }
        return all(node, membership(node.allowKeys("includes", "excludes"), sound, Condition.Played::new));
    }

    private Condition heard(YamlNode node) {
        List<Condition> parts = new ArrayList<>();
        node.allowKeys("sound", game.sounds())
                .entries()
                .forEach((sound, times) -> parts.add(new Condition.Heard(sound, range(times, 0))));
        return all(node, parts);
    }

    private Condition sprites(Look sprite, YamlNode node) {
        if (sprite.decoration()) {
            throw node.problem("'" + sprite.id() + "' is a decoration, which grading ignores");
        }
        Function<YamlNode, Sketch> sketch = new SketchReader(game, sprite, false)::read;
        if (node.isList()) {
            return new Condition.SpritesAre(
                    sprite, budget.items(node).stream().map(sketch).toList());
        }
        if (!node.isMap()) {
            throw node.problem("'" + sprite.id() + "' must be a list of positions, such as [[1, 1]], or a map, such as"
                    + " {count: 2}");
        }
        node.entries().keySet().stream().filter(SketchReader.KEYS::contains).forEach(key -> {
            throw node.problem("'" + key + "' describes one object, so its map goes in a list: " + sprite.id() + ": [{"
                    + key + ": ...}]");
        });
        List<Condition> parts = together(membership(
                node.allowKeys("includes", "excludes", "count", "where"),
                sketch,
                (each, times) -> new Condition.SpritesInclude(sprite, Collections.nCopies(times, each))));
        Optional<YamlNode> where = node.find("where");
        if (where.isPresent() && node.find("count").isEmpty()) {
            throw where.get().problem("'where' needs 'count', and says which objects are counted");
        }
        node.find("count")
                .ifPresent(count -> parts.add(
                        new Condition.SpriteCount(sprite, where.map(sketch).orElse(Sketch.ANY), range(count, 0))));
        return all(node, parts);
    }

    /** Joins what {@code includes} lists, since one object may fit two sketches. It cannot be on two squares. */
    private List<Condition> together(List<Condition> parts) {
        List<Condition.SpritesInclude> included = parts.stream()
                .filter(Condition.SpritesInclude.class::isInstance)
                .map(Condition.SpritesInclude.class::cast)
                .toList();
        List<Sketch> sketches =
                included.stream().flatMap(part -> part.sketches().stream()).toList();
        if (sketches.isEmpty() || (game.board().grid() && sketches.stream().allMatch(Sketch::isJustAPlace))) {
            return parts;
        }
        List<Condition> joined = new ArrayList<>(parts.subList(included.size(), parts.size()));
        joined.add(0, new Condition.SpritesInclude(included.get(0).sprite(), sketches));
        return joined;
    }

    /** Turns {@code includes} and {@code excludes} into one condition for each thing that they list. */
    private <T> List<Condition> membership(
            YamlNode node, Function<YamlNode, T> thing, BiFunction<T, Integer, Condition> atLeast) {
        Map<T, Integer> included = new LinkedHashMap<>();
        for (YamlNode item : node.find("includes").map(budget::items).orElse(List.of())) {
            included.merge(thing.apply(item), 1, Integer::sum);
        }
        List<Condition> parts = new ArrayList<>();
        included.forEach((each, times) -> parts.add(atLeast.apply(each, times)));
        for (YamlNode item : node.find("excludes").map(budget::items).orElse(List.of())) {
            T excluded = thing.apply(item);
            if (included.containsKey(excluded)) {
                Object named = excluded instanceof Sketch sketch
                        ? sketch.place().map(String::valueOf).orElse("an object")
                        : excluded;
                throw item.problem(named + " is in both 'includes' and 'excludes'");
            }
            parts.add(new Condition.Not(atLeast.apply(excluded, 1)));
        }
        return parts;
    }
}
