package bubbleshooter;

import static playmark.bubbleshooter.Field.GUIDE_THICKNESS;

import playmark.bubbleshooter.SpriteId;

/** The dashed line along one leg of a path. */
public class GuideLine extends Actor {
    public GuideLine(StudentWorld world, Leg leg) {
        super(world, SpriteId.GUIDE, leg.pointAt(leg.length() / 2), leg.length(), GUIDE_THICKNESS);
        setAngle(leg.angle());
    }
}
