package froggybash;

import playmark.froggybash.SpriteId;

/** A bouncing frog. It hurts the player, and splits in two when it is shot unless it is small. */
public class Frog extends Actor {
    private static final double GRAVITY = 0.2;
    private static final double SMALLEST_TO_SPLIT = 5;
    private static final double SHRINKAGE = 1.5;
    private static final double CHILD_OFFSET = 25;
    private static final double CHILD_KICK = 0.25;

    private final double radius;
    private double vx;
    private double vy;

    /** Makes a frog, moving it out of the wall if {@code x} would put it in one. */
    public Frog(StudentWorld world, double x, double y, double vx, double vy, double radius) {
        super(world, SpriteId.FROG, betweenWalls(x, radius), y, 2 * radius, 2 * radius);
        this.radius = radius;
        this.vx = vx;
        this.vy = vy;
        faceForward();
    }

    private static double betweenWalls(double x, double radius) {
        return Math.max(radius, Math.min(x, Room.WIDTH - radius));
    }

    @Override
    public void doSomething() {
        steer();
        faceForward();
        moveTo(getX() + vx, getY() + vy);
        getWorld().hitPlayerTouchedBy(this);
        if (getWorld().streamTouches(this)) {
            getWorld().spendStream();
            burst();
        }
    }

    /** A bounce sets the velocity's sign. Flipping it would trap a frog that needs two ticks to get clear. */
    private void steer() {
        Box feet = hitBox();
        if (feet.left() <= 0) {
            vx = Math.abs(vx);
        } else if (feet.right() >= Room.WIDTH) {
            vx = -Math.abs(vx);
        }
        if (feet.bottom() >= Room.FLOOR) {
            vy = -Math.abs(vy);
        } else {
            vy += GRAVITY;
        }
    }

    private void faceForward() {
        setMirrored(vx <= 0);
    }

    /** Only a frog's feet touch things: a line as wide as the frog, through its lowest point. */
    @Override
    protected Box hitBox() {
        double lowest = getY() + radius;
        return new Box(getX() - radius, lowest, getX() + radius, lowest);
    }

    private void burst() {
        die();
        if (radius >= SMALLEST_TO_SPLIT) {
            addChild(getX() - CHILD_OFFSET, vx - CHILD_KICK);
            addChild(getX() + CHILD_OFFSET, -(vx + CHILD_KICK));
        }
    }

    private void addChild(double x, double childVx) {
        getWorld().addFrog(new Frog(getWorld(), x, getY(), childVx, vy - CHILD_KICK, radius / SHRINKAGE));
    }
}
