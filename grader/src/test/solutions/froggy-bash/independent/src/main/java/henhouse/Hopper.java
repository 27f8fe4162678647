package henhouse;

import java.util.List;
import playmark.arcade.ArcadeWorld;
import playmark.froggybash.SpriteId;
import playmark.froggybash.StartingFrog;

/** A frog. */
final class Hopper extends Piece {
    private static final double GRAVITY = 0.2;
    private static final double SMALLEST_PARENT = 5;
    private static final double SHRINK = 1.5;
    private static final double SPREAD = 25;
    private static final double KICK = 0.25;

    private final double radius;
    private Motion across;
    private Motion down;

    Hopper(ArcadeWorld world, StartingFrog seed) {
        super(world, SpriteId.FROG, seed.x(), seed.y(), 2 * seed.radius(), 2 * seed.radius());
        radius = seed.radius();
        across = new Motion(Room.inside(seed.x(), radius), seed.vx(), 0, 0);
        down = new Motion(seed.y(), seed.vy(), GRAVITY, 0);
        draw();
    }

    @Override
    void advance() {
        if (Room.reachesRightWall(across.place(), radius)) {
            across = across.rebound(-1);
        } else if (Room.reachesLeftWall(across.place(), radius)) {
            across = across.rebound(1);
        } else {
            across = across.next();
        }
        down = Room.reachesFloor(down.place(), radius) ? down.rebound(-1) : down.next();
        draw();
    }

    /** Returns whether this frog touches a piece. Only the height of its lowest point counts. */
    boolean touches(Piece other) {
        return other.meetsLine(getX(), getY() + radius, radius);
    }

    /** Returns the children that a hit would leave now, first child first. */
    List<StartingFrog> offspring() {
        if (radius < SMALLEST_PARENT) {
            return List.of();
        }
        return List.of(child(-SPREAD, across.speed()), child(SPREAD, -across.speed()));
    }

    private StartingFrog child(double offset, double inheritedVx) {
        return new StartingFrog(getX() + offset, getY(), inheritedVx - KICK, down.speed() - KICK, radius / SHRINK);
    }

    private void draw() {
        moveTo(across.place(), down.place());
        setMirrored(across.speed() <= 0);
    }
}
