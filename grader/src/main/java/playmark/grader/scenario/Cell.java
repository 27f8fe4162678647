package playmark.grader.scenario;

/** A cell of a game that has them. */
public record Cell(int row, int column) {
    @Override
    public String toString() {
        return "[" + row + ", " + column + "]";
    }
}
