package playmark.grader.trace;

import java.io.Serializable;
import java.util.List;
import playmark.stage.Input;
import playmark.stage.Setup;

/**
 * All of a scenario that a worker is told: how the game starts, and what is pressed.
 *
 * @param inputs the input of tick 1, tick 2 and so on
 */
public record Script(Setup setup, List<Input> inputs) implements Serializable {
    /** The same script, ending after a tick. */
    public Script upTo(int tick) {
        return new Script(setup, inputs.stream().limit(tick).toList());
    }
}
