package playmark.grader.base.condition;

import java.io.Serializable;

/** The whole numbers from {@code min} to {@code max}. An open end is the least or the greatest {@code long}. */
public record IntegerRange(long min, long max) implements Serializable {
    public boolean contains(long value) {
        return min <= value && value <= max;
    }
}
