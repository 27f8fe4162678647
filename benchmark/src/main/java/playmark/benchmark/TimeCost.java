package playmark.benchmark;

/** Seconds on the clock, and seconds of processor time over a whole tree of processes. */
record TimeCost(double wall, double processor) {
    static final TimeCost NONE = new TimeCost(0, 0);

    TimeCost plus(TimeCost other) {
        return new TimeCost(wall + other.wall, processor + other.processor);
    }
}
