package henhouse;

import playmark.arcade.ArcadeWorld;
import playmark.froggybash.Heading;
import playmark.froggybash.PlayerLook;
import playmark.froggybash.SpriteId;

/** The player, whose place is a whole number of strides from where it started. */
final class Chicken extends Piece {
    private static final double HOME_X = 105;
    private static final double HOME_Y = 129.375;
    private static final double WIDTH = 10;
    private static final double HEIGHT = 18.75;
    private static final double STRIDE = 1.55;

    private final Steering steering;
    private int strides;

    Chicken(ArcadeWorld world) {
        super(world, SpriteId.PLAYER, HOME_X, HOME_Y, WIDTH, HEIGHT);
        steering = new Steering(world);
        setVariant(PlayerLook.STANDING);
    }

    @Override
    void advance() {
        steering.poll().ifPresentOrElse(this::walk, () -> setVariant(PlayerLook.STANDING));
    }

    private void walk(Heading way) {
        setVariant(PlayerLook.WALKING);
        setMirrored(way == Heading.LEFT);
        double target = HOME_X + (strides + way.dx()) * STRIDE;
        if (!Room.reachesLeftWall(target, WIDTH / 2) && !Room.reachesRightWall(target, WIDTH / 2)) {
            strides += way.dx();
            moveTo(target, HOME_Y);
        }
    }
}
