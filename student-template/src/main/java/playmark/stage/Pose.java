package playmark.stage;

/**
 * How an object looks, apart from its sprite and its place.
 *
 * @param angle in degrees, clockwise from pointing right
 * @param variant such as a colour, or empty
 */
public record Pose(double width, double height, double angle, boolean mirrored, String variant) {
    /** The pose of everything on a grid. */
    public static final Pose SQUARE = new Pose(1, 1, 0, false, "");

    public Pose withSize(double newWidth, double newHeight) {
        return new Pose(newWidth, newHeight, angle, mirrored, variant);
    }

    public Pose withAngle(double degrees) {
        return new Pose(width, height, degrees, mirrored, variant);
    }

    public Pose withMirrored(boolean flipped) {
        return new Pose(width, height, angle, flipped, variant);
    }

    public Pose withVariant(String name) {
        return new Pose(width, height, angle, mirrored, name);
    }
}
