package bubbleshooter;

import static playmark.bubbleshooter.Field.CANNON_SIZE;
import static playmark.bubbleshooter.Field.LAUNCH;

import playmark.arcade.Point;
import playmark.bubbleshooter.SoundId;
import playmark.bubbleshooter.SpriteId;

/** Follows the pointer, and fires on a click. */
public class Cannon extends Actor {
    private static final double UP = 270;
    private static final double MAX_TILT = 80;

    public Cannon(StudentWorld world) {
        super(world, SpriteId.CANNON, LAUNCH, CANNON_SIZE, CANNON_SIZE);
        setAngle(UP);
    }

    /** Turns towards the pointer. Then fires the shot, if the player clicked and it is still here to fire. */
    @Override
    public void doSomething() {
        Shot shot = getWorld().getShot();
        getWorld().getPointer().filter(Cannon::givesDirection).ifPresent(this::aimAt);
        boolean clicked = getWorld().getClick().filter(Cannon::givesDirection).isPresent();
        if (clicked && !shot.isFlying()) {
            shot.launch(getWorld().pathAt(getAngle()));
            getWorld().playSound(SoundId.FIRE);
            getWorld().getAnimations().recoil(this);
        }
    }

    private static boolean givesDirection(Point point) {
        return !point.equals(LAUNCH);
    }

    private void aimAt(Point target) {
        // Measured from straight up, the allowed angles are one unbroken range, so limiting them is simple.
        double tilt = Math.toDegrees(Math.atan2(target.x() - LAUNCH.x(), LAUNCH.y() - target.y()));
        setAngle(UP + Math.max(-MAX_TILT, Math.min(MAX_TILT, tilt)));
    }
}
