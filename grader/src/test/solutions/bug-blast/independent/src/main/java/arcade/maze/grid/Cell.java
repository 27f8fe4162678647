package arcade.maze.grid;

import java.util.Arrays;
import java.util.List;
import playmark.bugblast.Direction;

/** One square of the board. */
public record Cell(int x, int y) {
    public Cell toward(Direction way) {
        return new Cell(x + way.dx(), y + way.dy());
    }

    /** The four adjacent squares, in the order left, right, up, down. */
    public List<Cell> neighbours() {
        return Arrays.stream(Direction.values()).map(this::toward).toList();
    }

    public boolean isWithin(int range, Cell other) {
        return Math.abs(x - other.x) <= range && Math.abs(y - other.y) <= range;
    }
}
