package lagoon.view;

import playmark.arcade.ArcadeWorld;
import playmark.arcade.Point;
import playmark.bubbleshooter.Colour;
import playmark.bubbleshooter.Field;
import playmark.bubbleshooter.SpriteId;

/** A coloured ball. By itself it is a hanging bubble. */
public class Orb extends Prop {
    private final Colour colour;

    /** Shows a hanging bubble. */
    public Orb(ArcadeWorld world, Point centre, Colour colour) {
        this(world, SpriteId.BUBBLE, centre, colour);
    }

    /** Shows a ball with another sprite. */
    protected Orb(ArcadeWorld world, SpriteId sprite, Point centre, Colour colour) {
        super(world, sprite, centre, Field.DIAMETER, Field.DIAMETER);
        this.colour = colour;
        setVariant(colour);
    }

    /** Returns the ball's colour. */
    public Colour colour() {
        return colour;
    }
}
