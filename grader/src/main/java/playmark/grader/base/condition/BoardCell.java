package playmark.grader.base.condition;

import java.io.Serializable;

/** A cell of a game that has them. */
public record BoardCell(int row, int column) implements Serializable {
    @Override
    public String toString() {
        return "[" + row + ", " + column + "]";
    }
}
