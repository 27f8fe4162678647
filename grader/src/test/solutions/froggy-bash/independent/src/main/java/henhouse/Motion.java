package henhouse;

/**
 * Steadily accelerated motion along one axis, in which each tick changes the speed first and the place second.
 *
 * @param origin the place at the start
 * @param launch the speed at the start
 * @param pull what each tick adds to the speed
 * @param ticks the ticks since the start
 */
record Motion(double origin, double launch, double pull, int ticks) {
    double place() {
        return origin + ticks * (launch + pull * (ticks + 1) / 2);
    }

    double speed() {
        return launch + pull * ticks;
    }

    /** Returns this motion one tick later. */
    Motion next() {
        return new Motion(origin, launch, pull, ticks + 1);
    }

    /** Returns the motion after a tick spent rebounding, with no pull, in the direction of {@code sign}. */
    Motion rebound(int sign) {
        double away = Math.copySign(speed(), sign);
        return new Motion(place() + away, away, pull, 0);
    }
}
