package froggybash;

/** An upright rectangle, edges included. As y grows downward, its top is less than its bottom. */
public record Box(double left, double top, double right, double bottom) {
    /** Returns whether this box and another have a point in common, if only on an edge. */
    public boolean meets(Box other) {
        return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
    }

    public boolean contains(double x, double y) {
        return meets(new Box(x, y, x, y));
    }
}
