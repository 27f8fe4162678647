package playmark.benchmark;

/** Seconds on the clock, and seconds of processor time over a whole tree of processes. */
record Cost(double wall, double processor) {
    static final Cost NONE = new Cost(0, 0);

    Cost plus(Cost other) {
        return new Cost(wall + other.wall, processor + other.processor);
    }
}
