package lagoon.view;

import playmark.arcade.ArcadeWorld;
import playmark.bubbleshooter.Field;
import playmark.bubbleshooter.SpriteId;

/** The cannon. */
public final class Turret extends Prop {
    private static final double UP = 270;

    /** Shows a cannon that points straight up. */
    public Turret(ArcadeWorld world) {
        super(world, SpriteId.CANNON, Field.LAUNCH, Field.CANNON_SIZE, Field.CANNON_SIZE);
        lean(0);
    }

    /** Points the barrel some degrees to the right of straight up. */
    public void lean(double tilt) {
        setAngle(UP + tilt);
    }
}
