package playmark.grader.authoring.explore;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playmark.stage.Input;

/** A game's inputs as they are added tick by tick. Held keys stay held, and the pointer stays where it is. */
final class InputSequenceBuilder {
    private final List<Input> ticks = new ArrayList<>();
    private final List<String> held = new ArrayList<>();
    private Input.@Nullable Pointer pointer;

    static boolean isIdle(Input input) {
        return input.pressed().isEmpty() && !input.clicks();
    }

    int size() {
        return ticks.size();
    }

    List<Input> list() {
        return List.copyOf(ticks);
    }

    /** Repeats a tick of another game, but for any key that it holds and that has not gone down in this one. */
    void copy(Input input, boolean withItsPresses) {
        List<String> pressed = withItsPresses ? input.pressed() : List.of();
        List<String> still = input.held().stream()
                .filter(key -> held.contains(key) || pressed.contains(key))
                .toList();
        held.clear();
        held.addAll(still);
        Input.Pointer at = input.pointer();
        pointer = at == null ? null : new Input.Pointer(at.x(), at.y(), false);
        ticks.add(new Input(pressed, still, withItsPresses ? at : pointer));
    }

    void press(List<String> keys) {
        ticks.add(new Input(keys, List.copyOf(held), pointer));
    }

    /** Takes the tick on which the key goes down, or none if it is down already. */
    void hold(String key) {
        if (!held.contains(key)) {
            held.add(key);
            press(List.of(key));
        }
    }

    void release(List<String> keys) {
        held.removeAll(keys);
    }

    void point(double x, double y, boolean click) {
        pointer = new Input.Pointer(x, y, false);
        ticks.add(new Input(List.of(), List.copyOf(held), new Input.Pointer(x, y, click)));
    }

    void pause(int count) {
        ticks.addAll(Collections.nCopies(Math.max(0, count), new Input(List.of(), List.copyOf(held), pointer)));
    }
}
