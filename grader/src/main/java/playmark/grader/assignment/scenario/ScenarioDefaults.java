package playmark.grader.assignment.scenario;

import java.nio.file.Path;
import java.util.Map;
import playmark.engine.Game;

/**
 * What an assignment gives to a scenario that does not say otherwise.
 *
 * @param options the game's default options, overlaid with the assignment's
 * @param levels the folder that is played when a scenario has no board of its own
 */
public record ScenarioDefaults(Game game, Map<String, String> options, long seed, Path levels) {}
