package playmark.grader.sandbox.worker;

import java.util.AbstractList;
import java.util.List;
import playmark.stage.Input;

/** A script's inputs. A replay takes each as its tick begins, which tells the watchdog how far the game has got. */
final class WatchedInputs extends AbstractList<Input> {
    private final List<Input> inputs;
    private volatile int tick;

    WatchedInputs(List<Input> inputs) {
        this.inputs = inputs;
    }

    StuckJobWatchdog.Place place() {
        return new StuckJobWatchdog.Place(tick, "");
    }

    @Override
    public Input get(int index) {
        tick = index + 1;
        return inputs.get(index);
    }

    @Override
    public int size() {
        return inputs.size();
    }
}
