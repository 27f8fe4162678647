package henhouse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import playmark.arcade.ArcadeWorld;
import playmark.arcade.Button;
import playmark.froggybash.Heading;

/** Decides which of the held walking keys counts (player.keys). */
final class Steering {
    private final ArcadeWorld keyboard;

    /** All four walking keys, held or not, with the latest pressed first. */
    private final Deque<Button> byRecency = new ArrayDeque<>();

    Steering(ArcadeWorld keyboard) {
        this.keyboard = keyboard;
        byRecency.add(Button.A);
        byRecency.add(Button.LEFT);
        byRecency.add(Button.D);
        byRecency.add(Button.RIGHT);
    }

    /** Returns the way to walk on this tick, if any. It must be called on every tick, to see every press. */
    Optional<Heading> poll() {
        for (Button key : keyboard.getPresses()) {
            if (byRecency.remove(key)) {
                byRecency.addFirst(key);
            }
        }
        return byRecency.stream().filter(keyboard::isHeld).findFirst().map(Steering::headingOf);
    }

    private static Heading headingOf(Button key) {
        return key == Button.A || key == Button.LEFT ? Heading.LEFT : Heading.RIGHT;
    }
}
