package playmark.grader.base.condition;

import java.io.Serializable;
import playmark.engine.Game;

/**
 * What a sprite is called.
 *
 * @param id its key in a condition
 * @param label its name in a sentence
 */
public record SpriteName(String id, String label) implements Serializable {
    public static SpriteName of(Game.Look look) {
        return new SpriteName(look.id(), look.label());
    }
}
