package playmark.grader.assignment.designrules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import playmark.engine.Game;
import playmark.engine.Game.Look;
import playmark.grader.base.read.YamlNode;

/**
 * One entry of an assignment's {@code design} section.
 *
 * @param id the id by which the handout words this rule, such as {@code design.base}
 * @param weight its share of the design points; a rule of weight 0 is advice
 */
public record DesignRule(String id, String title, double weight, List<Look> sprites, DesignRuleKind kind) {
    private static final String PREFIX = "design.";
    private static final List<String> KINDS = List.of(
            "common-base", "own-class", "shared-class", "private-fields", "no-actor-collections", "no-type-tests");

    private static DesignRule read(String id, YamlNode settings, Game game) {
        if (!id.matches("design\\.[a-z0-9]+(-[a-z0-9]+)*")) {
            throw settings.problem("a design rule's id is 'design.' and a lower-case name, such as design.base, but"
                    + " this is '" + id + "'");
        }

        settings.allowKeys("kind", "title", "weight", "sprites", "exclusive", "code");
        DesignRuleKind kind = readKind(settings);
        String title = settings.get("title").words();
        double weight = settings.get("weight").amount();
        List<Look> sprites = settings.find("sprites")
                .map(list -> readSprites(list, game, kind.fewestSprites()))
                .orElseGet(game::gradedSprites);
        return new DesignRule(id, title, weight, sprites, kind);
    }

    /** Reads a map from rule id to settings, in the file's order. */
    public static List<DesignRule> readAll(YamlNode designSection, Game game) {
        return designSection.entries().entrySet().stream()
                .map(entry -> read(entry.getKey(), entry.getValue(), game))
                .toList();
    }

    private static DesignRuleKind readKind(YamlNode settings) {
        String name = settings.get("kind").oneOf("kind of design rule", KINDS);
        List<String> keys = new ArrayList<>(List.of("kind", "title", "weight"));
        DesignRuleKind kind = switch (name) {
            case "common-base" -> {
                keys.add("sprites");
                yield new CommonBaseRule();
            }
            case "own-class" -> {
                keys.add("sprites");
                yield new OwnClassRule();
            }
            case "shared-class" -> {
                keys.addAll(List.of("sprites", "exclusive", "code"));
                if (settings.find("sprites").isEmpty()) {
                    throw settings.problem("a shared-class rule needs 'sprites'");
                }
                yield new SharedClassRule(
                        settings.find("exclusive").map(YamlNode::bool).orElse(true),
                        settings.find("code").map(YamlNode::bool).orElse(false));
            }
            case "private-fields" -> new PrivateFieldsRule();
            case "no-actor-collections" -> new NoActorCollectionsRule();
            default -> new NoTypeTestsRule();
        };
        settings.entries().forEach((key, value) -> {
            if (!keys.contains(key)) {
                throw value.problem("a rule of kind " + name + " takes no '" + key + "'");
            }
        });
        return kind;
    }

    private static List<Look> readSprites(YamlNode list, Game game, int fewest) {
        Map<String, Look> known = new LinkedHashMap<>();
        game.gradedSprites().forEach(look -> known.put(look.id(), look));
        List<Look> sprites = new ArrayList<>();
        for (YamlNode item : list.items()) {
            Look look = known.get(item.oneOf("sprite", known.keySet()));
            if (sprites.contains(look)) {
                throw item.problem("the sprite '" + item.text() + "' is given twice");
            }
            sprites.add(look);
        }
        if (sprites.size() < fewest) {
            throw list.problem("'sprites' must name at least " + fewest);
        }
        return List.copyOf(sprites);
    }

    String checkId() {
        return "design/" + id.substring(PREFIX.length());
    }
}
