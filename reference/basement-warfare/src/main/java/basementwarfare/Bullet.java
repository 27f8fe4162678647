package basementwarfare;

import playmark.basementwarfare.SpriteId;

/** Flies straight until it meets something. It goes in short sub-steps, so that it cannot jump over a corner. */
public class Bullet extends Actor {
    private static final int SIZE = 4;
    private static final int SUB_STEPS = 5;
    private static final int STRAIGHT_SUB_STEP = 7;
    private static final int DIAGONAL_SUB_STEP = 5;

    private final Player shooter;
    private final Direction direction;

    public Bullet(StudentWorld world, Player shooter, Direction direction) {
        super(world, SpriteId.BULLET, shooter.getCentre(), SIZE);
        this.shooter = shooter;
        this.direction = direction;
        setAngle(direction.degrees());
    }

    @Override
    public void doSomething() {
        int stride = direction.isDiagonal() ? DIAGONAL_SUB_STEP : STRAIGHT_SUB_STEP;
        for (int step = 0; step < SUB_STEPS && isAlive(); step++) {
            moveBy(direction.dx() * stride, direction.dy() * stride);
            if (getWorld().strike(this, shooter)) {
                die();
            }
        }
    }
}
