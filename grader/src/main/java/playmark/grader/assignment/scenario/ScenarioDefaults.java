package playmark.grader.assignment.scenario;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import playmark.engine.Game;
import playmark.grader.assignment.figures.NamedFigures;
import playmark.grader.base.read.YamlNode;

/**
 * What an assignment gives to a scenario that does not say otherwise.
 *
 * @param options the game's default options, overlaid with the assignment's
 * @param levels the folder that is played when a scenario has no board of its own
 */
public record ScenarioDefaults(Game game, Map<String, String> options, long seed, Path levels, NamedFigures figures) {
    /** These, with the {@code options} and the {@code seed} of an assignment's or a scenario's file over them. */
    public ScenarioDefaults overlaidWith(YamlNode root) {
        return new ScenarioDefaults(
                game,
                root.find("options").map(this::optionsWith).orElse(options),
                root.find("seed")
                        .map(node -> node.whole(Long.MIN_VALUE, Long.MAX_VALUE))
                        .orElse(seed),
                levels,
                figures);
    }

    private Map<String, String> optionsWith(YamlNode given) {
        Map<String, String> all = new LinkedHashMap<>(options);
        given.allowKeys("option", options.keySet()).entries().forEach((name, value) -> all.put(name, value.text()));
        refusal(all).ifPresent(cause -> {
            throw blamed(given, all).problem(cause);
        });
        return Collections.unmodifiableMap(all);
    }

    /** The first option whose default would end the game's complaint. */
    private YamlNode blamed(YamlNode given, Map<String, String> refused) {
        for (String name : given.entries().keySet()) {
            Map<String, String> undone = new LinkedHashMap<>(refused);
            undone.put(name, options.get(name));
            if (!refusal(undone).equals(refusal(refused))) {
                return given.get(name);
            }
        }
        return given;
    }

    private Optional<String> refusal(Map<String, String> tried) {
        try {
            game.checkOptions(tried);
            return Optional.empty();
        } catch (IllegalArgumentException bad) {
            return Optional.of(String.valueOf(bad.getMessage()));
        }
    }

    /** Those of some options that a game is given beside its levels, rather than in them. */
    Map<String, String> besideLevels(Map<String, String> chosen) {
        return game.optionsInLevels() ? Map.of() : chosen;
    }
}
