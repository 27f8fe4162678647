package playmark.arcade;

import java.util.Objects;
import playmark.engine.Backstage;
import playmark.skeleton.ScreenObject;
import playmark.skeleton.Sprite;
import playmark.stage.Figure;
import playmark.stage.Ids;
import playmark.stage.Pose;

/**
 * An object that can be anywhere on the board. Its position is its centre; (0, 0) is the board's top-left corner, and y
 * grows downward. It is invisible until you call {@code setVisible(true)}, and stays until you call {@link
 * #removeFromScreen()}.
 */
public abstract class ArcadeObject extends ScreenObject {
    private final Figure figure = Backstage.figureOf(this);

    /**
     * Makes an invisible object that points right.
     *
     * @param world the world that it lives in; in a unit test, a mock will do
     * @param sprite what it looks like
     * @param x its centre's distance from the left edge
     * @param y its centre's distance from the top edge
     * @param width its size along x, before it is turned
     * @param height its size along y, before it is turned
     */
    protected ArcadeObject(ArcadeWorld world, Sprite sprite, double x, double y, double width, double height) {
        super(world, sprite, x, y);
        figure.setPose(Pose.SQUARE.withSize(width, height));
    }

    /** Returns the centre's distance from the left edge. */
    public double getX() {
        return figure.shown().x();
    }

    /** Returns the centre's distance from the top edge. */
    public double getY() {
        return figure.shown().y();
    }

    /** Puts this object's centre somewhere else. Whether it may go there is for you to check. */
    public void moveTo(double x, double y) {
        figure.moveTo(x, y);
    }

    /** Returns the size along x, before any turn. */
    public double getWidth() {
        return pose().width();
    }

    /** Returns the size along y, before any turn. */
    public double getHeight() {
        return pose().height();
    }

    /** Changes the size. The centre stays where it is. */
    public void setSize(double width, double height) {
        figure.setPose(pose().withSize(width, height));
    }

    /** Returns the angle that was last set, or 0. */
    public double getAngle() {
        return pose().angle();
    }

    /** Turns this object about its centre, to an angle in degrees: 0 points right, 90 down and -90 or 270 up. */
    public void setAngle(double degrees) {
        figure.setPose(pose().withAngle(degrees));
    }

    /** Returns whether the picture is flipped from left to right. */
    public boolean isMirrored() {
        return pose().mirrored();
    }

    /** Flips the picture from left to right, or back. */
    public void setMirrored(boolean mirrored) {
        figure.setPose(pose().withMirrored(mirrored));
    }

    /** Picks one of the sprite's looks, such as a colour. The handout says which a sprite has. */
    public void setVariant(Enum<?> variant) {
        Objects.requireNonNull(variant, "setVariant was given null");
        figure.setPose(pose().withVariant(Ids.of(variant.name())));
    }

    private Pose pose() {
        return figure.shown().pose();
    }
}
