package playmark.grader.assignment.designrules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import playmark.engine.Game;
import playmark.engine.Game.Look;
import playmark.grader.base.profile.GameAct;
import playmark.grader.base.read.YamlNode;

/** Reads the settings of one design rule. */
record DesignRuleReader(YamlNode settings, Game game) {
    private static final int MOST_OFFENCES = 1_000;
    private static final List<String> FOR_ALL = List.of("kind", "title", "weight", "allowed", "zeroAt", "needs");
    private static final Map<String, List<String>> KEYS_BY_KIND = new TreeMap<>(Map.of(
            "common-base", List.of("sprites"),
            "own-class", List.of("sprites", "composition"),
            "shared-class", List.of("sprites", "exclusive", "code", "composition"),
            "own-behaviour", List.of("acts"),
            "no-copies", List.of(),
            "private-fields", List.of(),
            "no-actor-collections", List.of(),
            "no-type-tests", List.of("sprites")));

    DesignRule read(String id, List<String> earlier) {
        if (!id.matches("design\\.[a-z0-9]+(-[a-z0-9]+)*")) {
            throw settings.problem("a design rule's id is 'design.' and a lower-case name, such as design.base, but"
                    + " this is '" + id + "'");
        }
        settings.allowKeys(
                "key",
                Stream.concat(FOR_ALL.stream(), KEYS_BY_KIND.values().stream().flatMap(List::stream))
                        .distinct()
                        .toList());
        String name = settings.get("kind").oneOf("kind of design rule", KEYS_BY_KIND.keySet());
        settings.entries().forEach((key, value) -> {
            if (!FOR_ALL.contains(key)
                    && !KEYS_BY_KIND.getOrDefault(name, List.of()).contains(key)) {
                throw value.problem("a rule of kind " + name + " takes no '" + key + "'");
            }
        });
        DesignRuleKind kind = kind(name);
        int allowed = settings.find("allowed")
                .map(count -> count.integer(0, MOST_OFFENCES - 1))
                .orElse(0);
        return new DesignRule(
                id,
                settings.get("title").words(),
                settings.get("weight").amount(),
                kind instanceof OwnBehaviourRule behaviour
                        ? behaviour.sprites()
                        : settings.find("sprites")
                                .map(list -> sprites(list, kind.fewestSprites()))
                                .orElseGet(game::gradedSprites),
                kind,
                allowed,
                settings.find("zeroAt")
                        .map(count -> count.integer(allowed + 1, MOST_OFFENCES))
                        .orElse(allowed + 1),
                settings.find("needs")
                        .map(rule -> rule.oneOf("earlier design rule", earlier))
                        .orElse(null));
    }

    private DesignRuleKind kind(String name) {
        return switch (name) {
            case "common-base" -> new CommonBaseRule();
            case "own-class" -> new OwnClassRule(flag(settings, "composition", false));
            case "shared-class" -> {
                if (settings.find("sprites").isEmpty()) {
                    throw settings.problem("a shared-class rule needs 'sprites'");
                }
                yield new SharedClassRule(
                        flag(settings, "exclusive", true),
                        flag(settings, "code", false),
                        flag(settings, "composition", false));
            }
            case "own-behaviour" -> {
                YamlNode acts = settings.get("acts");
                if (acts.items().isEmpty()) {
                    throw acts.problem("'acts' needs at least one entry");
                }
                yield new OwnBehaviourRule(acts.items().stream().map(this::duty).toList());
            }
            case "no-copies" -> new NoCopiesRule();
            case "private-fields" -> new PrivateFieldsRule();
            case "no-actor-collections" -> new NoActorCollectionsRule();
            default -> new NoTypeTestsRule();
        };
    }

    private OwnBehaviourRule.Duty duty(YamlNode entry) {
        List<Look> kinds =
                sprites(entry.allowKeys("of", "moves", "makes", "plays").get("of"), 1);
        Map<GameAct, String> acts = new LinkedHashMap<>();
        if (flag(entry, "moves", false)) {
            kinds.forEach(
                    look -> acts.put(new GameAct(GameAct.Verb.MOVES, look.id()), "the " + look.label() + " moves"));
        }
        entry.find("makes")
                .map(list -> sprites(list, 1))
                .orElse(List.of())
                .forEach(look ->
                        acts.put(new GameAct(GameAct.Verb.MAKES, look.id()), "the " + look.label() + " is made"));
        entry.itemsOf("plays").stream()
                .map(sound -> sound.oneOf("sound", game.sounds()))
                .forEach(
                        sound -> acts.put(new GameAct(GameAct.Verb.PLAYS, sound), "the sound " + sound + " is played"));
        if (acts.isEmpty()) {
            throw entry.problem("say what they do, with 'moves', 'makes' or 'plays'");
        }
        return new OwnBehaviourRule.Duty(kinds, acts);
    }

    private static boolean flag(YamlNode map, String key, boolean usual) {
        return map.find(key).map(YamlNode::bool).orElse(usual);
    }

    private List<Look> sprites(YamlNode list, int fewest) {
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
}
