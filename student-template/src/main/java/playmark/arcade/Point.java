package playmark.arcade;

/**
 * A place on the board. (0, 0) is the top-left corner.
 *
 * @param x the distance from the left edge
 * @param y the distance down from the top edge
 */
public record Point(double x, double y) {}
