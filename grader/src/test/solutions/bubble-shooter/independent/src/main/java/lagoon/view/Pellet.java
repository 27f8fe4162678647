package lagoon.view;

import playmark.arcade.ArcadeWorld;
import playmark.bubbleshooter.Colour;
import playmark.bubbleshooter.Field;
import playmark.bubbleshooter.SpriteId;

/** The shot, loaded or flying. */
public final class Pellet extends Orb {
    /** Shows a shot at the launch point. */
    public Pellet(ArcadeWorld world, Colour colour) {
        super(world, SpriteId.SHOT, Field.LAUNCH, colour);
    }
}
