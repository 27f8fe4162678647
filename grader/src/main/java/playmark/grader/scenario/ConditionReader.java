package playmark.grader.scenario;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import playmark.engine.Game;
import playmark.engine.Game.Look;
import playmark.grader.input.YamlNode;
import playmark.skeleton.GameStatus;
import playmark.stage.Ids;
import playmark.text.Spelling;

/** Reads conditions. An entry with several parts becomes several simple conditions, so that a failure names one. */
final class ConditionReader {
    private final Game game;
    private final Budget budget;
    private final Map<String, Function<YamlNode, Condition>> readers = new LinkedHashMap<>();

    ConditionReader(Game game, Budget budget) {
        this.game = game;
        this.budget = budget;
        game.sprites().forEach(sprite -> readers.put(sprite.id(), node -> sprites(sprite, node)));
        for (Counter counter : Counter.values()) {
            readers.put(counter.key(), node -> counter(counter, node));
        }
        readers.put("status", ConditionReader::status);
        readers.put("ended", ConditionReader::ended);
        readers.put("text", this::text);
        readers.put("sounds", this::sounds);
        readers.put("heard", this::heard);
        readers.put("not", node -> new Condition.Not(read(node)));
        readers.put("anyOf", this::anyOf);
    }

    Condition read(YamlNode node) {
        List<Condition> parts = new ArrayList<>();
        node.entries().forEach((key, value) -> parts.add(entry(key, value)));
        return all(node, parts);
    }

    Condition entry(String key, YamlNode value) {
        Function<YamlNode, Condition> reader = readers.get(key);
        if (reader == null) {
            throw value.problem(Spelling.unknown("key or sprite", key, readers.keySet()));
        }
        return reader.apply(value);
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

    static Position position(YamlNode node) {
        if (!node.isList() || node.items().size() != 2) {
            throw node.problem("a position is [x, y], and a list of positions is [[x, y], ...]");
        }
        return new Position(node.items().get(0).number(), node.items().get(1).number());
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

    private static Condition ended(YamlNode node) {
        Map<String, Ending> endings = new LinkedHashMap<>();
        for (Ending ending : Ending.values()) {
            endings.put(ending == Ending.NONE ? "false" : Ids.of(ending.name()), ending);
        }
        return new Condition.Ended(Objects.requireNonNull(endings.get(node.oneOf("ending", endings.keySet()))));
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
        if (node.isList()) {
            return new Condition.SpritesAre(
                    sprite,
                    budget.items(node).stream().map(ConditionReader::position).toList());
        }
        if (!node.isMap()) {
            throw node.problem("'" + sprite.id() + "' must be a list of positions, such as [[1, 1]], or a map, such as"
                    + " {count: 2}");
        }
        List<Condition> parts = membership(
                node.allowKeys("includes", "excludes", "count"),
                ConditionReader::position,
                (position, times) -> new Condition.SpriteAt(sprite, position, times));
        node.find("count").ifPresent(count -> parts.add(new Condition.SpriteCount(sprite, range(count, 0))));
        return all(node, parts);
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
                throw item.problem(excluded + " is in both 'includes' and 'excludes'");
            }
            parts.add(new Condition.Not(atLeast.apply(excluded, 1)));
        }
        return parts;
    }
}
