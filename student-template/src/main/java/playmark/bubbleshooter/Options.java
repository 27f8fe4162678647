package playmark.bubbleshooter;

import playmark.arcade.ArcadeWorld;

/** Reads what the player chose for this match. */
public final class Options {
    static final String MIN_CLUSTER = "minCluster";
    static final String USUAL_CLUSTER = "4";

    private Options() {}

    /** Returns the size of the smallest group that pops: 4, unless the player chose 3. A mock world gives 4. */
    public static int minCluster(ArcadeWorld world) {
        return Integer.parseInt(world.getOption(MIN_CLUSTER).orElse(USUAL_CLUSTER));
    }
}
