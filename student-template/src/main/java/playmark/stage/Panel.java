package playmark.stage;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a game shows and plays beside its board.
 *
 * @param values the number on each gauge that has been shown, in order of name
 * @param music the track that is playing, or empty
 * @param outcome how the match has ended, or empty
 */
public record Panel(Map<String, Integer> values, String music, String outcome) {
    /** No gauges, no music and no outcome. */
    public static final Panel EMPTY = new Panel(Map.of(), "", "");

    Panel withValue(String gauge, int value) {
        Integer shown = values.get(gauge);
        if (shown != null && shown == value) {
            return this;
        }
        Map<String, Integer> changed = new TreeMap<>(values);
        changed.put(gauge, value);
        return new Panel(Collections.unmodifiableMap(changed), music, outcome);
    }
}
