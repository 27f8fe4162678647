package playmark.stage;

/**
 * One visible object, as a display or the grader sees it.
 *
 * @param id the object's place in the order of creation, which lets a display follow it as it moves
 */
public record Shown(int id, String sprite, double x, double y, Pose pose) {
    /** An object on a grid. */
    public Shown(int id, String sprite, double x, double y) {
        this(id, sprite, x, y, Pose.SQUARE);
    }

    /** Says what and where this is, such as {@code player at (3, 1)}. */
    public String describe() {
        return sprite + " at (" + coordinate(x) + ", " + coordinate(y) + ")";
    }

    /** Writes a coordinate, without a decimal point when it is whole. */
    public static String coordinate(double value) {
        return value == Math.rint(value) ? Long.toString((long) value) : Double.toString(value);
    }
}
