package playmark.bubbleshooter;

import java.util.List;
import playmark.arcade.ArcadeWorld;
import playmark.engine.Option;

/**
 * What the menu or a scenario chose for a match.
 *
 * @param minCluster the size of the smallest group that pops: 4, unless 3 was chosen
 */
public record Options(int minCluster) {
    private static final Option MIN_CLUSTER = Option.either("minCluster", "4", "3", "4");

    static final List<Option> ALL = List.of(MIN_CLUSTER);

    /** Reads a world's options. Call it in {@code init} or later. A mock world has the defaults. */
    public static Options of(ArcadeWorld world) {
        return new Options(Integer.parseInt(MIN_CLUSTER.valueIn(world::getOption)));
    }
}
