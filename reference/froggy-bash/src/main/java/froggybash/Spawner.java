package froggybash;

import playmark.froggybash.Dice;

/** Spicy mode's source of extra frogs. */
final class Spawner {
    private static final int PERIOD = 420;
    private static final int PERCENT_CHANCE = 60;
    private static final double Y = 30;
    private static final double SPEED = 1.5;
    private static final double SLOWEST_FALL = 1.7;
    private static final double FALL_DIVISOR = 100;
    private static final double SMALLEST_RADIUS = 5;
    private static final double SIZE_DIVISOR = 20;

    private Spawner() {}

    /** Adds a frog to the world if this tick, counted from 1, is due for a roll and the roll succeeds. */
    static void maybeSpawn(StudentWorld world, int tick) {
        if (tick % PERIOD == 0 && world.roll(Dice.SPAWN_CHANCE) < PERCENT_CHANCE) {
            double x = world.roll(Dice.SPAWN_X);
            double vx = SPEED * world.roll(Dice.SPAWN_HEADING).dx();
            double vy = SLOWEST_FALL + world.roll(Dice.SPAWN_FALL) / FALL_DIVISOR;
            double radius = SMALLEST_RADIUS + world.roll(Dice.SPAWN_SIZE) / SIZE_DIVISOR;
            world.addFrog(new Frog(world, x, Y, vx, vy, radius));
        }
    }
}
