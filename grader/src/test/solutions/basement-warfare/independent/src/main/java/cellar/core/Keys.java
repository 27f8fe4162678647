package cellar.core;

import java.util.Optional;
import playmark.arcade.ArcadeWorld;
import playmark.arcade.Button;

/** One player's share of the keyboard. */
public record Keys(Button up, Button down, Button left, Button right, Button shoot, Button lock) {
    /** Returns the way that the held keys point, if any is held. Up beats down, and left beats right. */
    public Optional<Aim> steering(ArcadeWorld world) {
        int dx = axis(world, left, right);
        int dy = axis(world, up, down);
        return dx == 0 && dy == 0 ? Optional.empty() : Optional.of(new Aim(dx, dy));
    }

    private static int axis(ArcadeWorld world, Button less, Button more) {
        if (world.isHeld(less)) {
            return -1;
        }
        return world.isHeld(more) ? 1 : 0;
    }
}
