package playmark.stage;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the players do in one tick. Keys go by the names that the game gives them.
 *
 * @param pressed the keys that went down, in order
 * @param held the keys that are being held, oldest first. A key that is only tapped is not among them
 * @param pointer absent until the pointer has been over the board
 */
public record Input(
        List<String> pressed, List<String> held, @Nullable Pointer pointer) implements Serializable {
    /** A tick in which nothing is pressed. */
    public static final Input NONE = new Input(List.of());

    /** A tick in which keys are tapped, and nothing else happens. */
    public Input(List<String> pressed) {
        this(pressed, List.of(), null);
    }

    /** A tick in which one key is tapped. */
    public static Input press(String key) {
        return new Input(List.of(key));
    }

    /** Whether the pointer is clicked on this tick. */
    public boolean clicks() {
        return pointer != null && pointer.clicked();
    }

    /** Where the pointer is, in the board's units, and whether it was clicked there on this tick. */
    public record Pointer(double x, double y, boolean clicked) implements Serializable {}
}
