package playmark.grader.assignment.scenario;

/** A cell of a game that has them. */
public record BoardCell(int row, int column) {
    @Override
    public String toString() {
        return "[" + row + ", " + column + "]";
    }
}
