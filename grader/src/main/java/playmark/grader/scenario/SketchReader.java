package playmark.grader.scenario;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import playmark.engine.Game;
import playmark.engine.Game.Look;
import playmark.grader.input.YamlNode;

/** Reads what a scenario says of one object of a sprite: a position, or a map. */
record SketchReader(Game game, Look sprite, boolean allowsBlanks) {
    static final List<String> KEYS = List.of("at", "cell", "x", "y", "width", "height", "angle", "variant", "mirrored");

    static Position position(YamlNode node) {
        List<YamlNode> pair = coordinates(node);
        return new Position(pair.get(0).number(), pair.get(1).number());
    }

    private static List<YamlNode> coordinates(YamlNode node) {
        if (!node.isList() || node.items().size() != 2) {
            throw node.problem("a position is [x, y], and a list of positions is [[x, y], ...]");
        }
        return node.items();
    }

    Sketch read(YamlNode node) {
        Map<Measure, Interval> measures = new EnumMap<>(Measure.class);
        double tolerance = game.board().tolerance();
        if (!node.isMap()) {
            place(node, measures);
            return new Sketch(Collections.unmodifiableMap(measures), null, null, null, tolerance);
        }
        Map<String, YamlNode> entries = node.allowKeys("key", KEYS).entries();
        if (entries.isEmpty()) {
            throw node.problem("the map says nothing of the object; give it any of: " + String.join(", ", KEYS));
        }
        SetupReader.refuseBeside(node, "at", List.of("cell", "x", "y"));
        SetupReader.refuseBeside(node, "cell", List.of("x", "y"));
        find(node, "at").ifPresent(at -> place(at, measures));
        Optional<Cell> cell = find(node, "cell").map(value -> cell(value, measures));
        for (Measure measure : Measure.values()) {
            find(node, measure.key()).ifPresent(value -> measures.put(measure, interval(value, measure)));
        }
        return new Sketch(
                Collections.unmodifiableMap(measures),
                cell.orElse(null),
                find(node, "variant").map(this::variant).orElse(null),
                find(node, "mirrored").map(YamlNode::bool).orElse(null),
                tolerance);
    }

    private Optional<YamlNode> find(YamlNode node, String key) {
        return node.find(key).filter(value -> !(allowsBlanks && value.isBlank()));
    }

    private static void place(YamlNode node, Map<Measure, Interval> measures) {
        List<YamlNode> pair = coordinates(node);
        measures.put(Measure.X, interval(pair.get(0), Measure.X));
        measures.put(Measure.Y, interval(pair.get(1), Measure.Y));
    }

    private Cell cell(YamlNode node, Map<Measure, Interval> measures) {
        if (!node.isList() || node.items().size() != 2) {
            throw node.problem("a cell is [row, column]");
        }
        var cell = new Cell(
                node.items().get(0).integer(0, Integer.MAX_VALUE),
                node.items().get(1).integer(0, Integer.MAX_VALUE));
        Game.Centre centre = game.cell(cell.row(), cell.column())
                .orElseThrow(() -> node.problem(game.title() + " has no cell " + cell));
        measures.put(Measure.X, Interval.at(centre.x()));
        measures.put(Measure.Y, Interval.at(centre.y()));
        return cell;
    }

    private static Interval interval(YamlNode node, Measure measure) {
        if (node.isBlank()) {
            throw ConditionReader.unfilled(node);
        }
        if (!node.isMap()) {
            return Interval.at(node.number());
        }
        int ends = node.allowKeys("min", "max").entries().size();
        if (ends == 0) {
            throw node.problem("a range needs 'min', 'max' or both");
        }
        if (measure == Measure.ANGLE && ends == 1) {
            throw node.problem("a range of angles needs both 'min' and 'max', because angles go round");
        }
        double min = node.find("min").map(YamlNode::number).orElse(Double.NEGATIVE_INFINITY);
        double max = node.find("max").map(YamlNode::number).orElse(Double.POSITIVE_INFINITY);
        if (min > max) {
            throw node.problem("'min' is " + Interval.spell(min) + ", which is above 'max', " + Interval.spell(max)
                    + (measure == Measure.ANGLE ? "; a range through 0 is written {min: -10, max: 10}" : ""));
        }
        return new Interval(min, max);
    }

    private String variant(YamlNode node) {
        if (sprite.variants().isEmpty()) {
            throw node.problem("the sprite '" + sprite.id() + "' has no variants");
        }
        return node.oneOf("variant", sprite.variants());
    }
}
