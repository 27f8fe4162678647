package henhouse;

import java.util.Optional;
import playmark.arcade.ArcadeWorld;
import playmark.froggybash.Dice;
import playmark.froggybash.Options;
import playmark.froggybash.StartingFrog;

/** Spicy mode's extra frogs. */
final class Spice {
    private static final int PERIOD = 420;
    private static final int PERCENT_CHANCE = 60;
    private static final double ENTRY_Y = 30;
    private static final double SIDE_SPEED = 1.5;
    private static final int LEAST_FALL_IN_HUNDREDTHS = 170;
    private static final int LEAST_RADIUS_IN_TWENTIETHS = 100;

    private Spice() {}

    /** Returns the frog that comes on this tick, if any, and rolls only the dice that the rules call for. */
    static Optional<StartingFrog> arrival(ArcadeWorld world, int tick) {
        if (tick % PERIOD != 0 || !Options.of(world).spicy() || world.roll(Dice.SPAWN_CHANCE) >= PERCENT_CHANCE) {
            return Optional.empty();
        }
        double x = world.roll(Dice.SPAWN_X);
        double vx = world.roll(Dice.SPAWN_HEADING).dx() * SIDE_SPEED;
        double vy = (LEAST_FALL_IN_HUNDREDTHS + world.roll(Dice.SPAWN_FALL)) / 100.0;
        double radius = (LEAST_RADIUS_IN_TWENTIETHS + world.roll(Dice.SPAWN_SIZE)) / 20.0;
        return Optional.of(new StartingFrog(x, ENTRY_Y, vx, vy, radius));
    }
}
