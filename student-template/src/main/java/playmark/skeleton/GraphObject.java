package playmark.skeleton;

/**
 * An object that stands on one square of the board. (0, 0) is the bottom-left square, and up adds 1 to y. It is
 * invisible until you call {@code setVisible(true)}, and stays until you call {@link #removeFromScreen()}.
 */
public abstract class GraphObject extends ScreenObject {
    /**
     * Makes an invisible object.
     *
     * @param world the world that it lives in; in a unit test, a mock will do
     * @param sprite what it looks like
     * @param x its column
     * @param y its row
     */
    protected GraphObject(GameWorld world, Sprite sprite, int x, int y) {
        super(world, sprite, x, y);
    }

    /** Returns the column, counted from 0 at the left. */
    public int getX() {
        return (int) figure.shown().x();
    }

    /** Returns the row, counted from 0 at the bottom. */
    public int getY() {
        return (int) figure.shown().y();
    }

    /** Puts this object on another square. Whether it may go there is for you to check. */
    public void moveTo(int x, int y) {
        figure.moveTo(x, y);
    }
}
