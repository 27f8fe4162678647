package playmark.grader.assignment.scenario;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.condition.BoardPosition;
import playmark.grader.base.read.YamlNode;
import playmark.stage.Input;

/** The keys that are held and the place of the pointer, as the steps so far have left them. */
final class HeldInputState {
    private final Set<String> held = new LinkedHashSet<>();
    private final List<String> goingDown = new ArrayList<>();
    private @Nullable BoardPosition pointer;

    /** What a step itself does on one tick. */
    record TickAction(List<String> keys, boolean click) {
        static final TickAction NONE = new TickAction(List.of(), false);
    }

    void hold(YamlNode step, String key, boolean withAPress) {
        if (!held.add(key)) {
            throw step.problem("'" + key + "' is already held; release it first");
        }
        if (withAPress) {
            goingDown.add(key);
        }
    }

    void release(YamlNode step, String key) {
        if (!held.remove(key)) {
            throw step.problem("'" + key + "' is not held, so it cannot be released");
        }
        if (goingDown.contains(key)) {
            throw step.problem("'" + key + "' is released before any tick has passed; for a tap, use 'press'");
        }
    }

    boolean hasKeysGoingDown() {
        return !goingDown.isEmpty();
    }

    void point(@Nullable BoardPosition place) {
        pointer = place;
    }

    /** The next tick's input. Newly held keys go down first, but for those that the step gives a place of their own. */
    Input next(TickAction action) {
        List<String> pressed = new ArrayList<>(goingDown);
        pressed.removeAll(action.keys());
        pressed.addAll(action.keys());
        goingDown.clear();
        BoardPosition at = pointer;
        if (at == null && pressed.isEmpty() && held.isEmpty()) {
            return Input.NONE;
        }
        return new Input(
                List.copyOf(pressed),
                List.copyOf(held),
                at == null ? null : new Input.Pointer(at.x(), at.y(), action.click()));
    }
}
