package playmark.grader.authoring.vary;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import playmark.engine.Game;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.trace.ReplayTrace;

/** One way to change how a scenario looks, and not what it tests. */
interface ScenarioDisguise {
    /**
     * Changes a scenario's data, or leaves it if this does not suit it.
     *
     * @param trace what the reference does in it
     */
    void apply(Map<String, Object> scenario, ReplayTrace trace, Random dice);

    /** Whether it always gives the same result, and so is only for some of the scenarios. */
    default boolean isFixed() {
        return false;
    }

    static ScenarioDisguise read(YamlNode node, Game game) {
        if (node.find("scenery").isPresent()) {
            node.allowKeys("scenery", "clear");
            return new SceneryDisguise(
                    game, node.get("scenery").words(), node.get("clear").amount());
        }
        if (node.find("pause").isPresent()) {
            int longest = node.allowKeys("pause").get("pause").integer(1, 100);
            return (scenario, trace, dice) -> pause(scenario, 1 + dice.nextInt(longest));
        }
        return SymmetryDisguise.read(node, game);
    }

    /** A scenario that begins with anything but a key may be about the first tick. */
    private static void pause(Map<String, Object> scenario, int ticks) {
        if (scenario.get("steps") instanceof List<?> steps
                && !steps.isEmpty()
                && steps.get(0) instanceof Map<?, ?> first
                && (first.containsKey("press") || first.containsKey("click"))) {
            scenario.put(
                    "steps",
                    Stream.concat(Stream.of(Map.of("wait", ticks)), steps.stream())
                            .toList());
        }
    }
}
