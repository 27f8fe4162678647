package playmark.skeleton;

import java.util.Objects;
import playmark.stage.Figure;
import playmark.stage.Ids;
import playmark.stage.Roll;
import playmark.stage.Stage;

/**
 * Something that can be on the screen, however its game measures positions. Extend the subclass that your
 * handout names, not this class. An object is invisible until you call {@code setVisible(true)}.
 */
public abstract class ScreenObject {
    private final Sprite sprite;
    final Figure figure;

    /** Is for the skeleton's own kinds of object. */
    protected ScreenObject(GameWorld world, Sprite sprite, double x, double y) {
        Objects.requireNonNull(world, "an object needs its world, but was given null");
        this.sprite = Objects.requireNonNull(sprite, "an object needs a sprite, but was given null");
        // A mock of a world has run no constructor, so its objects get a screen that nobody watches.
        Stage stage = Objects.requireNonNullElseGet(world.stage, Stage::new);
        this.figure = stage.newFigure(getClass().getName(), Ids.of(sprite.name()), x, y);
    }

    /** Returns the sprite that this object was made with. */
    public Sprite getSprite() {
        return sprite;
    }

    /** Returns whether this object is on the screen now. */
    public boolean isVisible() {
        return figure.visible();
    }

    /** Shows or hides this object. */
    public void setVisible(boolean visible) {
        figure.setVisible(visible);
    }

    /**
     * Takes this object off the screen for good; {@code setVisible} does nothing afterwards. Java has no destructor, so
     * an object that you only drop from your list stays on the screen.
     */
    public void removeFromScreen() {
        figure.remove();
    }

    /** An object equals itself alone. */
    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    /** Is as scattered as Java's own hash code, but the same in every run, so that a game can be replayed. */
    @Override
    public int hashCode() {
        return (int) Roll.mix(figure.shown().id());
    }

    /** Returns the sprite and the position, for debugging. */
    @Override
    public String toString() {
        return figure.shown().describe();
    }
}
