package playmark.basementwarfare;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import playmark.arcade.ArcadeWorld;

/**
 * What was chosen on the Options screen, or by a scenario.
 *
 * @param overtime whether a tie leads to overtime, and not to a draw
 * @param timerSeconds how long the match lasts, from 1 to 3600, or nothing if there is no timer
 * @param bullets how many bullets each player starts with, from 1 to 99, or nothing if they are unlimited
 */
public record MatchOptions(boolean overtime, OptionalInt timerSeconds, OptionalInt bullets) {
    private static final String OVERTIME = "overtime";
    private static final String TIMER = "timer";
    private static final String BULLETS = "bullets";

    static final Map<String, String> DEFAULTS =
            Collections.unmodifiableMap(new TreeMap<>(Map.of(OVERTIME, "on", TIMER, "180", BULLETS, "30")));

    /** Reads the options of a world's match. Call it in {@code init}: they are not known to the constructor. */
    public static MatchOptions of(ArcadeWorld world) {
        return read(world::getOption);
    }

    static MatchOptions read(Function<String, Optional<String>> chosen) {
        UnaryOperator<String> option = name -> chosen.apply(name).orElse(DEFAULTS.getOrDefault(name, ""));
        return new MatchOptions(
                isOn(option.apply(OVERTIME)),
                limit(TIMER, option.apply(TIMER), 3600),
                limit(BULLETS, option.apply(BULLETS), 99));
    }

    private static boolean isOn(String value) {
        if (!value.equals("on") && !value.equals("off")) {
            throw new IllegalArgumentException(OVERTIME + " must be on or off, but is '" + value + "'");
        }
        return value.equals("on");
    }

    private static OptionalInt limit(String name, String value, int most) {
        if (value.equals("inf")) {
            return OptionalInt.empty();
        }
        if (!value.matches("[1-9][0-9]{0,3}") || Integer.parseInt(value) > most) {
            throw new IllegalArgumentException(
                    name + " must be inf or a whole number from 1 to " + most + ", but is '" + value + "'");
        }
        return OptionalInt.of(Integer.parseInt(value));
    }
}
