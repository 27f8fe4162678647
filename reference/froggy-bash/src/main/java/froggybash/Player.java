package froggybash;

import java.util.Optional;
import playmark.arcade.Button;
import playmark.froggybash.Heading;
import playmark.froggybash.PlayerLook;
import playmark.froggybash.SpriteId;

/** The chicken. It walks along the floor and shoots upward. */
public class Player extends Actor {
    private static final double START_X = 105;
    private static final double Y = 129.375;
    private static final double WIDTH = 10;
    private static final double HEIGHT = 18.75;
    private static final double STEP = 1.55;
    private static final double WALL_GAP = 5;
    private static final int GRACE_TICKS = 60;

    private final Steering steering = new Steering();
    private int turns;

    public Player(StudentWorld world) {
        super(world, SpriteId.PLAYER, START_X, Y, WIDTH, HEIGHT);
        setVariant(PlayerLook.STANDING);
    }

    @Override
    public void doSomething() {
        turns++;
        Optional<Heading> heading = steering.read(getWorld());
        setVariant(heading.isPresent() ? PlayerLook.WALKING : PlayerLook.STANDING);
        heading.ifPresent(this::walk);
        if (getWorld().wasPressed(Button.L) || getWorld().wasPressed(Button.UP)) {
            getWorld().shootFrom(getX());
        }
    }

    private void walk(Heading heading) {
        setMirrored(heading == Heading.LEFT);
        double x = getX() + STEP * heading.dx();
        if (x > WALL_GAP && x < Room.WIDTH - WALL_GAP) {
            moveTo(x, Y);
        }
    }

    /** Reacts to a frog's touch, which is deadly once the opening grace is over. */
    public void takeHit() {
        if (turns > GRACE_TICKS) {
            die();
        }
    }
}
