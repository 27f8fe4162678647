package playmark.grader.base.profile;

import java.io.Serializable;

/**
 * Something that a game does during a tick.
 *
 * @param subject the id of the sprite that is moved or made, or of the sound
 */
public record GameAct(Verb verb, String subject) implements Serializable {
    /** Turning or resizing an object counts as moving it. */
    public enum Verb {
        MOVES,
        MAKES,
        PLAYS
    }
}
