package playmark.engine;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Something that a menu or a scenario chooses for a match. Letter case does not matter in its value.
 *
 * @param usual its value unless another is chosen
 * @param expected the values that it can have, in words that follow "must be"
 * @param accepts tests a value in lower case
 */
public record Option(String name, String usual, String expected, Predicate<String> accepts) {
    /** An option that is {@code true} or {@code false}. */
    public static Option flag(String name, boolean usual) {
        return either(name, Boolean.toString(usual), "true", "false");
    }

    /** An option with two values. */
    public static Option either(String name, String usual, String one, String other) {
        return new Option(name, usual, one + " or " + other, value -> value.equals(one) || value.equals(other));
    }

    /**
     * Gives the chosen value in lower case, or else the usual one.
     *
     * @param choices looks up what was chosen by an option's name
     * @throws IllegalArgumentException if this option cannot have the chosen value
     */
    public String valueIn(Function<String, Optional<String>> choices) {
        return choices.apply(name).map(this::checked).orElse(usual);
    }

    String checked(String value) {
        String lower = value.toLowerCase(Locale.ROOT);
        if (!accepts.test(lower)) {
            throw new IllegalArgumentException(name + " must be " + expected + ", but is '" + value + "'");
        }
        return lower;
    }
}
