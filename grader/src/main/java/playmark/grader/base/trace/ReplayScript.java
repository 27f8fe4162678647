package playmark.grader.base.trace;

import java.io.Serializable;
import java.util.List;
import playmark.stage.Input;
import playmark.stage.Setup;

/**
 * All of a scenario that a worker is told: how the game starts, and what is pressed.
 *
 * @param inputs the input of tick 1, tick 2 and so on
 */
public record ReplayScript(Setup setup, List<Input> inputs) implements Serializable {
    /** The same script, ending after a tick. */
    public ReplayScript upTo(int tick) {
        return new ReplayScript(setup, inputs.stream().limit(tick).toList());
    }
}
