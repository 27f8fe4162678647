package playmark.froggybash;

import java.util.List;
import playmark.arcade.ArcadeWorld;
import playmark.engine.Option;

/**
 * What the menu or a scenario chose for a match.
 *
 * @param spicy whether extra frogs come
 */
public record Options(boolean spicy) {
    private static final Option SPICY = Option.flag("spicy", false);

    static final List<Option> ALL = List.of(SPICY);

    /** Reads a world's options. Call it in {@code init} or later. A mock world has the defaults. */
    public static Options of(ArcadeWorld world) {
        return new Options(Boolean.parseBoolean(SPICY.valueIn(world::getOption)));
    }
}
