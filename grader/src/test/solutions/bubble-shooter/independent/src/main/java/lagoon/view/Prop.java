package lagoon.view;

import playmark.arcade.ArcadeObject;
import playmark.arcade.ArcadeWorld;
import playmark.arcade.Point;
import playmark.bubbleshooter.SpriteId;

/** Something that is on the screen from the moment it is made. Props only show the game; they decide nothing. */
public abstract class Prop extends ArcadeObject {
    /** Makes a visible prop. */
    protected Prop(ArcadeWorld world, SpriteId sprite, Point centre, double width, double height) {
        super(world, sprite, centre.x(), centre.y(), width, height);
        setVisible(true);
    }

    /** Moves the centre to a point. */
    public void placeAt(Point centre) {
        moveTo(centre.x(), centre.y());
    }
}
