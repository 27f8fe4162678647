package playmark.basementwarfare;

import java.util.List;
import java.util.OptionalInt;
import playmark.arcade.ArcadeWorld;
import playmark.engine.Option;

/**
 * What the menu or a scenario chose for a match.
 *
 * @param overtime whether a tie leads to overtime, and not to a draw
 * @param timerSeconds how long the match lasts, from 1 to 3600, or nothing if there is no timer
 * @param bullets how many bullets each player starts with, from 1 to 99, or nothing if they are unlimited
 */
public record Options(boolean overtime, OptionalInt timerSeconds, OptionalInt bullets) {
    private static final String UNLIMITED = "inf";
    private static final Option OVERTIME = Option.flag("overtime", true);
    private static final Option TIMER = limit("timer", 180, 3600);
    private static final Option BULLETS = limit("bullets", 30, 99);

    static final List<Option> ALL = List.of(BULLETS, OVERTIME, TIMER);

    /** Reads a world's options. Call it in {@code init} or later. A mock world has the defaults. */
    public static Options of(ArcadeWorld world) {
        return new Options(
                Boolean.parseBoolean(OVERTIME.valueIn(world::getOption)),
                amount(TIMER.valueIn(world::getOption)),
                amount(BULLETS.valueIn(world::getOption)));
    }

    private static Option limit(String name, int usual, int most) {
        return new Option(
                name,
                Integer.toString(usual),
                UNLIMITED + " or a whole number from 1 to " + most,
                value -> value.equals(UNLIMITED)
                        || (value.matches("[1-9][0-9]{0,3}") && Integer.parseInt(value) <= most));
    }

    private static OptionalInt amount(String value) {
        return value.equals(UNLIMITED) ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(value));
    }
}
