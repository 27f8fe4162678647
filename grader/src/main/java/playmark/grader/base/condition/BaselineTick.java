package playmark.grader.base.condition;

import java.io.Serializable;
import java.util.function.IntUnaryOperator;

/**
 * The tick that {@code change} and {@code heard} count from.
 *
 * @param words its name in a message
 */
public record BaselineTick(int tick, String words) implements Serializable {
    /** Stands before tick 0, so that a sound of the first {@code init} is heard. */
    public static final BaselineTick START = new BaselineTick(-1, "the start");

    /** The same mark, on the tick that its own came to. */
    public BaselineTick moved(IntUnaryOperator tickOf) {
        return equals(START) ? this : new BaselineTick(tickOf.applyAsInt(tick), words);
    }
}
