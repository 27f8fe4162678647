package playmark.grader.assignment.scenario;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import playmark.engine.Game;
import playmark.engine.Game.Look;
import playmark.grader.base.condition.BoardCell;
import playmark.grader.base.condition.BoardPosition;
import playmark.grader.base.condition.DecimalRange;
import playmark.grader.base.condition.ObjectPattern;
import playmark.grader.base.condition.ObjectProperty;
import playmark.grader.base.read.YamlNode;

/** Reads what a scenario says of one object of a sprite: a position, or a map. */
record ObjectPatternReader(Game game, Look sprite, boolean allowsBlanks) {
    static final List<String> KEYS = List.of("at", "cell", "x", "y", "width", "height", "angle", "variant", "mirrored");

    static BoardPosition position(YamlNode node) {
        List<YamlNode> pair = coordinates(node);
        return new BoardPosition(pair.get(0).number(), pair.get(1).number());
    }

    private static List<YamlNode> coordinates(YamlNode node) {
        if (!node.isList() || node.items().size() != 2) {
            throw node.problem("a position is [x, y], and a list of positions is [[x, y], ...]");
        }
        return node.items();
    }

    ObjectPattern read(YamlNode node) {
        Map<ObjectProperty, DecimalRange> measures = new EnumMap<>(ObjectProperty.class);
        double tolerance = game.board().tolerance();
        if (!node.isMap()) {
            place(node, measures);
            return new ObjectPattern(Collections.unmodifiableMap(measures), null, null, null, tolerance);
        }
        Map<String, YamlNode> entries = node.allowKeys("key", KEYS).entries();
        if (entries.isEmpty()) {
            throw node.problem("the map says nothing of the object; give it any of: " + String.join(", ", KEYS));
        }
        GameSetupReader.refuseBeside(node, "at", List.of("cell", "x", "y"));
        GameSetupReader.refuseBeside(node, "cell", List.of("x", "y"));
        find(node, "at").ifPresent(at -> place(at, measures));
        Optional<BoardCell> cell = find(node, "cell").map(value -> cell(value, measures));
        for (ObjectProperty measure : ObjectProperty.values()) {
            find(node, measure.key()).ifPresent(value -> measures.put(measure, interval(value, measure)));
        }
        return new ObjectPattern(
                Collections.unmodifiableMap(measures),
                cell.orElse(null),
                find(node, "variant").map(this::variant).orElse(null),
                find(node, "mirrored").map(YamlNode::bool).orElse(null),
                tolerance);
    }

    private Optional<YamlNode> find(YamlNode node, String key) {
        return node.find(key).filter(value -> !(allowsBlanks && value.isBlank()));
    }

    private static void place(YamlNode node, Map<ObjectProperty, DecimalRange> measures) {
        List<YamlNode> pair = coordinates(node);
        measures.put(ObjectProperty.X, interval(pair.get(0), ObjectProperty.X));
        measures.put(ObjectProperty.Y, interval(pair.get(1), ObjectProperty.Y));
    }

    private BoardCell cell(YamlNode node, Map<ObjectProperty, DecimalRange> measures) {
        if (!node.isList() || node.items().size() != 2) {
            throw node.problem("a cell is [row, column]");
        }
        var cell = new BoardCell(
                node.items().get(0).integer(0, Integer.MAX_VALUE),
                node.items().get(1).integer(0, Integer.MAX_VALUE));
        Game.Centre centre = game.cell(cell.row(), cell.column())
                .orElseThrow(() -> node.problem(game.title() + " has no cell " + cell));
        measures.put(ObjectProperty.X, DecimalRange.at(centre.x()));
        measures.put(ObjectProperty.Y, DecimalRange.at(centre.y()));
        return cell;
    }

    private static DecimalRange interval(YamlNode node, ObjectProperty measure) {
        if (node.isBlank()) {
            throw ConditionReader.unfilled(node);
        }
        if (!node.isMap()) {
            return DecimalRange.at(node.number());
        }
        int ends = node.allowKeys("min", "max").entries().size();
        if (ends == 0) {
            throw node.problem("a range needs 'min', 'max' or both");
        }
        if (measure == ObjectProperty.ANGLE && ends == 1) {
            throw node.problem("a range of angles needs both 'min' and 'max', because angles go round");
        }
        double min = node.find("min").map(YamlNode::number).orElse(Double.NEGATIVE_INFINITY);
        double max = node.find("max").map(YamlNode::number).orElse(Double.POSITIVE_INFINITY);
        if (min > max) {
            throw node.problem("'min' is " + DecimalRange.spell(min) + ", which is above 'max', "
                    + DecimalRange.spell(max)
                    + (measure == ObjectProperty.ANGLE ? "; a range through 0 is written {min: -10, max: 10}" : ""));
        }
        return new DecimalRange(min, max);
    }

    private String variant(YamlNode node) {
        if (sprite.variants().isEmpty()) {
            throw node.problem("the sprite '" + sprite.id() + "' has no variants");
        }
        return node.oneOf("variant", sprite.variants());
    }
}
