package playmark.grader.app.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.stream.Stream;
import playmark.stage.Input;

/** Turns what a display reports, over one game, into inputs that a scenario can spell, so that a saved game replays. */
final class PlayerInputTranslator {
    /** More would make the player's character lag behind their typing. */
    private static final int MOST_WAITING_KEYS = 3;

    private final boolean grid;
    private final Queue<String> waiting = new ArrayBlockingQueue<>(MOST_WAITING_KEYS);
    private Input last = Input.NONE;

    PlayerInputTranslator(boolean grid) {
        this.grid = grid;
    }

    Input next(Input reported) {
        last = grid ? oneKey(reported.pressed()) : free(reported);
        return last;
    }

    /** The input of a tick on which nothing new happens. */
    Input again() {
        return next(new Input(List.of(), last.held(), null));
    }

    /** A grid's scenario has one key a tick, so others wait for the ticks that follow. */
    private Input oneKey(List<String> pressed) {
        pressed.forEach(waiting::offer);
        return waiting.isEmpty() ? Input.NONE : Input.press(waiting.remove());
    }

    /** A key is held only from a press on, and the pointer stays where it was last seen. */
    private Input free(Input reported) {
        List<String> pressed = reported.pressed().stream().distinct().toList();
        List<String> held = new ArrayList<>(last.held());
        held.removeAll(pressed);
        Input.Pointer pointer = reported.pointer();
        Input.Pointer before = last.pointer();
        if (pointer == null && before != null) {
            pointer = new Input.Pointer(before.x(), before.y(), false);
        }
        return new Input(
                pressed,
                Stream.concat(held.stream(), pressed.stream())
                        .filter(reported.held()::contains)
                        .toList(),
                pointer);
    }
}
