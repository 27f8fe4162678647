package playmark.froggybash;

import playmark.arcade.ArcadeWorld;

/** The choices that the screens make before a match. */
public final class Options {
    /** The name of the option that turns spicy mode on. Its value is {@code "true"} or {@code "false"}. */
    public static final String SPICY = "spicy";

    private Options() {}

    /** Returns whether this world's match is in spicy mode. */
    public static boolean isSpicy(ArcadeWorld world) {
        return world.getOption(SPICY).map(Boolean::parseBoolean).orElse(false);
    }
}
