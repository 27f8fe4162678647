package playmark.grader.assignment.scenario;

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
import playmark.grader.base.condition.DisplayedCounter;
import playmark.grader.base.condition.GameEnding;
import playmark.grader.base.condition.IntegerRange;
import playmark.grader.base.condition.ObjectPattern;
import playmark.grader.base.condition.SpriteName;
import playmark.grader.base.condition.TickCondition;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.YamlNode;
import playmark.skeleton.GameStatus;
import playmark.text.Spelling;

/** Reads conditions. An entry with several parts becomes several simple conditions, so that a failure names one. */
final class ConditionReader {
    private final Game game;
    private final ParseWorkLimit limit;
    private final Map<String, Function<YamlNode, TickCondition>> readers = new LinkedHashMap<>();

    ConditionReader(Game game, ParseWorkLimit limit) {
        this.game = game;
        this.limit = limit;
        game.sprites().forEach(sprite -> add(sprite.id(), node -> sprites(sprite, node)));
        DisplayedCounter.of(game).forEach(counter -> add(counter.key(), node -> counter(counter, node)));
        add("status", ConditionReader::status);
        add("ended", this::ended);
        add("text", this::text);
        add("sounds", this::sounds);
        add("heard", this::heard);
        if (!game.board().grid()) {
            add("music", this::music);
        }
        add("not", node -> new TickCondition.Not(read(node)));
        add("anyOf", this::anyOf);
    }

    private void add(String key, Function<YamlNode, TickCondition> reader) {
        if (readers.put(key, reader) != null) {
            throw new IllegalStateException(game.title() + " must rename its sprite or gauge '" + key
                    + "', which already means something else");
        }
    }

    TickCondition read(YamlNode node) {
        if (node.isBlank()) {
            throw node.problem("the condition is blank; write one, or run 'playmark bless' to fill in an 'expect'");
        }
        List<TickCondition> parts = new ArrayList<>();
        node.entries().forEach((key, value) -> parts.add(entry(key, value)));
        return all(node, parts);
    }

    TickCondition entry(String key, YamlNode value) {
        Function<YamlNode, TickCondition> reader = readers.get(key);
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
    static IntegerRange range(YamlNode node, long least) {
        if (!node.isMap()) {
            long value = node.whole(least, Integer.MAX_VALUE);
            return new IntegerRange(value, value);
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
        return new IntegerRange(min, max);
    }

    private TickCondition all(YamlNode node, List<TickCondition> parts) {
        if (parts.isEmpty()) {
            throw node.problem("the condition is empty, so it would check nothing");
        }
        limit.spend(node, parts.size());
        return parts.size() == 1 ? parts.get(0) : new TickCondition.All(List.copyOf(parts));
    }

    private TickCondition anyOf(YamlNode node) {
        List<YamlNode> choices = limit.someItems(node, "condition");
        return new TickCondition.AnyOf(choices.stream().map(this::read).toList());
    }

    private static TickCondition counter(DisplayedCounter counter, YamlNode node) {
        Optional<YamlNode> change =
                node.isMap() ? node.allowKeys("min", "max", "change").find("change") : Optional.empty();
        if (change.isEmpty()) {
            return new TickCondition.Value(counter, range(node, Integer.MIN_VALUE));
        }
        if (node.entries().size() > 1) {
            throw node.problem("'change' cannot be used together with 'min' or 'max'; write {change: {min: 1}}");
        }
        return new TickCondition.Change(counter, range(change.get(), Integer.MIN_VALUE));
    }

    private static TickCondition status(YamlNode node) {
        List<String> names = Arrays.stream(GameStatus.values()).map(Enum::name).toList();
        return new TickCondition.Status(GameStatus.valueOf(node.oneOf("status", names)));
    }

    private TickCondition ended(YamlNode node) {
        List<GameEnding> endings = GameEnding.of(game);
        List<String> ids = endings.stream().map(GameEnding::id).toList();
        return new TickCondition.Ended(endings.get(ids.indexOf(node.oneOf("ending", ids))));
    }

    private TickCondition music(YamlNode node) {
        List<String> tracks = new ArrayList<>(game.sounds());
        tracks.add("false");
        String track = node.oneOf("track", tracks);
        return new TickCondition.Music(track.equals("false") ? "" : track);
    }

    private TickCondition text(YamlNode node) {
        if (!node.isMap()) {
            return new TickCondition.TextIs(limit.text(node));
        }
        List<TickCondition> parts = new ArrayList<>();
        node.allowKeys("contains", "matches").entries().forEach((key, value) -> {
            String text = limit.text(value);
            if (key.equals("matches")) {
                parts.add(new TickCondition.TextMatches(regex(value)));
            } else if (text.isEmpty()) {
                throw value.problem("'contains' is empty, so it would check nothing");
            } else {
                parts.add(new TickCondition.TextContains(text));
            }
        });
        return all(node, parts);
    }

    private static Pattern regex(YamlNode node) {
        try {
            return Pattern.compile(node.text());
        } catch (PatternSyntaxException e) {
            throw node.problem("not a regular expression: " + e.getDescription() + " near character "
                    + Math.max(1, Math.min(e.getIndex() + 1, node.text().length())));
        }
    }

    private TickCondition sounds(YamlNode node) {
        Function<YamlNode, String> sound = item -> item.oneOf("sound", game.sounds());
        if (!node.isMap()) {
            return new TickCondition.SoundsAre(
                    limit.items(node).stream().map(sound).toList());
        }
        return all(node, membership(node.allowKeys("includes", "excludes"), sound, TickCondition.Played::new));
    }

    private TickCondition heard(YamlNode node) {
        List<TickCondition> parts = new ArrayList<>();
        node.allowKeys("sound", game.sounds())
                .entries()
                .forEach((sound, times) -> parts.add(new TickCondition.Heard(sound, range(times, 0))));
        return all(node, parts);
    }

    private TickCondition sprites(Look sprite, YamlNode node) {
        if (sprite.decoration()) {
            throw node.problem("'" + sprite.id() + "' is a decoration, which grading ignores");
        }
        SpriteName name = SpriteName.of(sprite);
        Function<YamlNode, ObjectPattern> pattern = new ObjectPatternReader(game, sprite, false)::read;
        if (node.isList()) {
            return new TickCondition.SpritesAre(
                    name, limit.items(node).stream().map(pattern).toList());
        }
        if (!node.isMap()) {
            throw node.problem("'" + sprite.id() + "' must be a list of positions, such as [[1, 1]], or a map, such as"
                    + " {count: 2}");
        }
        for (String key : node.entries().keySet()) {
            if (ObjectPatternReader.KEYS.contains(key)) {
                throw node.problem("'" + key + "' describes one object, so its map goes in a list: " + sprite.id()
                        + ": [{" + key + ": ...}]");
            }
        }
        List<TickCondition> parts = together(membership(
                node.allowKeys("includes", "excludes", "count", "where"),
                pattern,
                (each, times) -> new TickCondition.SpritesInclude(name, Collections.nCopies(times, each))));
        Optional<YamlNode> where = node.find("where");
        if (where.isPresent() && node.find("count").isEmpty()) {
            throw where.get().problem("'where' needs 'count', and says which objects are counted");
        }
        node.find("count")
                .ifPresent(count -> parts.add(new TickCondition.SpriteCount(
                        name, where.map(pattern).orElse(ObjectPattern.ANY), range(count, 0))));
        return all(node, parts);
    }

    /** Joins what {@code includes} lists, since one object may fit two patterns. It cannot be on two squares. */
    private List<TickCondition> together(List<TickCondition> parts) {
        List<TickCondition.SpritesInclude> included = parts.stream()
                .filter(TickCondition.SpritesInclude.class::isInstance)
                .map(TickCondition.SpritesInclude.class::cast)
                .toList();
        List<ObjectPattern> patterns =
                included.stream().flatMap(part -> part.patterns().stream()).toList();
        if (patterns.isEmpty() || (game.board().grid() && patterns.stream().allMatch(ObjectPattern::isJustAPlace))) {
            return parts;
        }
        List<TickCondition> joined = new ArrayList<>(parts.subList(included.size(), parts.size()));
        joined.add(0, new TickCondition.SpritesInclude(included.get(0).sprite(), patterns));
        return joined;
    }

    /** Turns {@code includes} and {@code excludes} into one condition for each thing that they list. */
    private <T> List<TickCondition> membership(
            YamlNode node, Function<YamlNode, T> thing, BiFunction<T, Integer, TickCondition> atLeast) {
        Map<T, Integer> included = new LinkedHashMap<>();
        for (YamlNode item : node.find("includes").map(limit::items).orElse(List.of())) {
            included.merge(thing.apply(item), 1, Integer::sum);
        }
        List<TickCondition> parts = new ArrayList<>();
        included.forEach((each, times) -> parts.add(atLeast.apply(each, times)));
        for (YamlNode item : node.find("excludes").map(limit::items).orElse(List.of())) {
            T excluded = thing.apply(item);
            if (included.containsKey(excluded)) {
                Object named = excluded instanceof ObjectPattern pattern
                        ? pattern.place().map(String::valueOf).orElse("an object")
                        : excluded;
                throw item.problem(named + " is in both 'includes' and 'excludes'");
            }
            parts.add(new TickCondition.Not(atLeast.apply(excluded, 1)));
        }
        return parts;
    }
}
