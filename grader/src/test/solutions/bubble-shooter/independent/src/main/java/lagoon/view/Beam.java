package lagoon.view;

import playmark.arcade.ArcadeWorld;
import playmark.arcade.Point;
import playmark.bubbleshooter.Field;
import playmark.bubbleshooter.SpriteId;

/** One leg of the guide. */
public final class Beam extends Prop {
    /** Shows a leg with no length yet. */
    public Beam(ArcadeWorld world) {
        super(world, SpriteId.GUIDE, Field.LAUNCH, 0, Field.GUIDE_THICKNESS);
    }

    /** Stretches the leg from one point to another. */
    public void span(Point from, Point to) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        placeAt(new Point(from.x() + dx / 2, from.y() + dy / 2));
        setSize(Math.hypot(dx, dy), Field.GUIDE_THICKNESS);
        setAngle(Math.toDegrees(Math.atan2(dy, dx)));
    }
}
