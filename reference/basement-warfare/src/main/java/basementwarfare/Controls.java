package basementwarfare;

import java.util.Optional;
import playmark.arcade.ArcadeWorld;
import playmark.arcade.Button;

/** One player's half of the keyboard. */
public record Controls(Button up, Button down, Button left, Button right, Button shoot, Button lock) {
    /** Returns the way that the held keys point, if any is held. */
    public Optional<Direction> heldDirection(ArcadeWorld world) {
        int dx = axis(world, left(), right());
        int dy = axis(world, up(), down());
        return dx == 0 && dy == 0 ? Optional.empty() : Optional.of(new Direction(dx, dy));
    }

    /** Opposite keys do not cancel out: up and left win. */
    private static int axis(ArcadeWorld world, Button less, Button more) {
        if (world.isHeld(less)) {
            return -1;
        }
        return world.isHeld(more) ? 1 : 0;
    }
}
