package bubbleshooter;

import static playmark.bubbleshooter.Field.DIAMETER;

import playmark.arcade.Point;
import playmark.bubbleshooter.Colour;
import playmark.bubbleshooter.SpriteId;

/** What a hanging bubble and a shot have in common: a size and a colour. */
public abstract class Ball extends Actor {
    private final Colour colour;

    protected Ball(StudentWorld world, SpriteId sprite, Point centre, Colour colour) {
        super(world, sprite, centre, DIAMETER, DIAMETER);
        this.colour = colour;
        setVariant(colour);
    }

    public Colour getColour() {
        return colour;
    }
}
