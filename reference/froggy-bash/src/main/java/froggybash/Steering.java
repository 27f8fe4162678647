package froggybash;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import playmark.arcade.ArcadeWorld;
import playmark.arcade.Button;
import playmark.froggybash.Heading;

/** Turns the walking keys into one heading. It remembers their order, which {@code isHeld} alone cannot tell. */
final class Steering {
    private static final Map<Button, Heading> HEADINGS = Map.of(
            Button.A, Heading.LEFT,
            Button.LEFT, Heading.LEFT,
            Button.D, Heading.RIGHT,
            Button.RIGHT, Heading.RIGHT);

    /** The walking keys that are down, with the latest press on top. */
    private final Deque<Button> held = new ArrayDeque<>();

    /** Returns this tick's heading, if any. Call it on every tick, so that it misses no press. */
    Optional<Heading> read(ArcadeWorld world) {
        for (Button button : world.getPresses()) {
            if (HEADINGS.containsKey(button)) {
                held.push(button);
            }
        }
        held.removeIf(button -> !world.isHeld(button));
        return Optional.ofNullable(held.peek()).map(HEADINGS::get);
    }
}
