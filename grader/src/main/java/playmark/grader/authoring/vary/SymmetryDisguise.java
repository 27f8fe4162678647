package playmark.grader.authoring.vary;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import playmark.engine.Game;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.trace.ReplayTrace;

/**
 * Mirrors a grid's scenario, or exchanges things that the rules treat alike.
 *
 * @param words keys, faces of dice and variants, each with the one that takes its place
 * @param symbols the same for the symbols of a board
 */
record SymmetryDisguise(Game game, Mirror mirror, Map<String, String> words, Map<String, String> symbols)
        implements ScenarioDisguise {
    private static final Pattern WORD = Pattern.compile("[\\w-]+");

    enum Mirror {
        NONE,
        X,
        Y,
        DIAGONAL
    }

    static SymmetryDisguise read(YamlNode node, Game game) {
        node.allowKeys("mirror", "swap", "symbols");
        Mirror mirror = node.find("mirror")
                .map(axis -> Mirror.valueOf(axis.oneOf("mirror", List.of("X", "Y", "DIAGONAL"))))
                .orElse(Mirror.NONE);
        Game.Board board = game.board();
        if (mirror != Mirror.NONE
                && (!board.grid() || (mirror == Mirror.DIAGONAL && board.width() != board.height()))) {
            throw node.problem("only a grid can be mirrored, and only a square one in its diagonal");
        }
        return new SymmetryDisguise(game, mirror, pairs(node, "swap"), pairs(node, "symbols"));
    }

    private static Map<String, String> pairs(YamlNode node, String key) {
        Map<String, String> pairs = new HashMap<>();
        node.entriesOf(key).forEach((one, other) -> {
            pairs.put(one, other.words());
            pairs.put(other.words(), one);
        });
        return pairs;
    }

    @Override
    public boolean isFixed() {
        return true;
    }

    /** A title that has one of the words would no longer be true. */
    @Override
    public void apply(Map<String, Object> scenario, ReplayTrace trace, Random dice) {
        boolean inTitle = WORD.matcher(String.valueOf(scenario.get("title")).toLowerCase(Locale.ROOT))
                .results()
                .anyMatch(word -> words.containsKey(word.group()));
        if (inTitle || (mirror != Mirror.NONE && !InlineBoards.areIn(scenario))) {
            return;
        }
        InlineBoards.change(scenario, game, this::board);
        Stream.of("steps", "dice", "diceFor").forEach(key -> scenario.computeIfPresent(key, this::changed));
    }

    private List<String> board(List<String> rows) {
        int last = rows.size() - 1;
        return IntStream.rangeClosed(0, last)
                .mapToObj(row -> switch (mirror) {
                    case NONE -> rows.get(row);
                    case X -> new StringBuilder(rows.get(row)).reverse().toString();
                    case Y -> rows.get(last - row);
                    case DIAGONAL ->
                        IntStream.rangeClosed(0, last)
                                .mapToObj(column -> StringUtils.mid(rows.get(last - column), last - row, 1))
                                .collect(Collectors.joining());
                })
                .map(row -> row.chars()
                        .mapToObj(Character::toString)
                        .map(symbol -> symbols.getOrDefault(symbol, symbol))
                        .collect(Collectors.joining()))
                .toList();
    }

    /** The key is empty for an item of a list. There, and under {@code at} and {@code where}, a list is a place. */
    private Object changed(String key, Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<String, Object> changed = new LinkedHashMap<>();
            map.forEach((name, inner) -> changed.put(
                    mirror != Mirror.DIAGONAL
                            ? name.toString()
                            : Map.of("x", "y", "y", "x").getOrDefault(name.toString(), name.toString()),
                    changed(name.toString(), inner)));
            return key.equals("x") || key.equals("y") ? flipped(key, value) : changed;
        }
        if (value instanceof List<?> list) {
            if (list.size() == 2 && key.matches("|at|where")) {
                return mirror == Mirror.DIAGONAL
                        ? List.of(list.get(1), list.get(0))
                        : List.of(flipped("x", list.get(0)), flipped("y", list.get(1)));
            }
            return list.stream().map(item -> changed("", item)).toList();
        }
        return switch (key) {
            case "x", "y" -> flipped(key, value);
            case "mark", "needs" -> value;
            default ->
                WORD.matcher(value.toString())
                        .replaceAll(word -> Matcher.quoteReplacement(words.getOrDefault(word.group(), word.group())));
        };
    }

    /** A number, formula or range along an axis, as seen in the mirror. */
    private Object flipped(String axis, Object value) {
        if (!axis.equalsIgnoreCase(mirror.name())) {
            return value;
        }
        if (value instanceof Map<?, ?> range) {
            Map<String, Object> flipped = new TreeMap<>(Comparator.reverseOrder());
            range.forEach((end, limit) -> flipped.put(end.equals("min") ? "max" : "min", flipped(axis, limit)));
            return flipped;
        }
        int last = (mirror == Mirror.X ? game.board().width() : game.board().height()) - 1;
        String text = value.toString();
        return text.matches("\\d{1,9}")
                ? Integer.toString(last - Integer.parseInt(text))
                : "$(" + last + " - " + text.replace("$", "") + ")";
    }
}
