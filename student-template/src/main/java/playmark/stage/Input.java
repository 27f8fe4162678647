package playmark.stage;

import java.io.Serializable;
import java.util.List;

/**
 * What the players do in one tick.
 *
 * @param pressed the keys that went down, in order, by the names that the game gives them
 */
public record Input(List<String> pressed) implements Serializable {
    /** A tick in which nothing is pressed. */
    public static final Input NONE = new Input(List.of());

    /** A tick in which one key is pressed. */
    public static Input press(String key) {
        return new Input(List.of(key));
    }
}
