package playmark.stage;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * Values that dice give in place of random ones. Each asker gets a die's values in turn, and starts over at the end.
 *
 * @param everyone the values of each scripted die, by its name
 * @param askers scripts for single objects, which come before {@code everyone}
 */
public record DiceScript(Map<String, List<String>> everyone, List<Asker> askers) implements Serializable {
    /** Scripts no die. */
    public static final DiceScript NONE = new DiceScript(Map.of(), List.of());

    /** A script for the objects of one sprite that were made at one position. */
    public record Asker(String sprite, double x, double y, Map<String, List<String>> dice) implements Serializable {}

    List<String> valuesFor(String die, Shown birth) {
        for (Asker asker : askers) {
            boolean same = asker.sprite.equals(birth.sprite()) && asker.x == birth.x() && asker.y == birth.y();
            if (same && asker.dice.containsKey(die)) {
                return asker.dice.getOrDefault(die, List.of());
            }
        }
        return everyone.getOrDefault(die, List.of());
    }
}
