package playmark.grader.base.trace;

import java.io.Serializable;
import java.util.List;
import playmark.stage.Input;
import playmark.stage.Setup;

/**
 * All of a scenario that a worker is told: how the game starts, what is pressed, and what is waited for.
 *
 * @param inputs the input of tick 1, tick 2 and so on, if every wait takes all the ticks that it may
 * @param waits in order
 * @param mostTicks the replay ends after so many ticks, wherever in the script it then is
 */
public record ReplayScript(Setup setup, List<Input> inputs, List<EventWait> waits, int mostTicks)
        implements Serializable {

    /** One that waits for nothing. */
    public ReplayScript(Setup setup, List<Input> inputs) {
        this(setup, inputs, List.of(), inputs.size());
    }

    /** The same script, ending after a tick. */
    public ReplayScript upTo(int tick) {
        return waits.isEmpty()
                ? new ReplayScript(setup, inputs.stream().limit(tick).toList())
                : new ReplayScript(setup, inputs, waits, Math.min(tick, mostTicks));
    }

    public ReplayScript withSeed(long seed) {
        return new ReplayScript(setup.withSeed(seed), inputs, waits, mostTicks);
    }
}
