package playmark.grader.bless;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import playmark.engine.Game;
import playmark.grader.judge.Readings;
import playmark.grader.scenario.Counter;
import playmark.grader.scenario.Mark;

/** The value that the reference gives a condition's key. There is none for a key that states an intent, as 'not' does. */
record Values(Game game, Readings reference) {
    static Optional<String> map(List<String> entries) {
        return entries.isEmpty() ? Optional.empty() : Optional.of("{" + String.join(", ", entries) + "}");
    }

    static Optional<Counter> counter(String key) {
        return Arrays.stream(Counter.values())
                .filter(counter -> counter.key().equals(key))
                .findFirst();
    }

    Optional<String> of(String key, Mark mark, int tick) {
        return switch (key) {
            case "status" -> reference.status(tick);
            case "ended" -> Optional.of(reference.ended(tick));
            case "text" -> Optional.of(reference.text(tick));
            case "sounds" -> Optional.of(reference.sounds(tick).toString());
            case "heard" ->
                map(game.sounds().stream()
                        .filter(sound -> reference.heard(sound, mark, tick) > 0)
                        .map(sound -> sound + ": " + reference.heard(sound, mark, tick))
                        .toList());
            default ->
                counter(key)
                        .map(counter -> reference.value(counter, tick))
                        .or(() -> positions(key, tick).map(List::toString));
        };
    }

    /** The same for a key inside a key, such as {@code change} in {@code score}. */
    Optional<String> of(String key, String part, Mark mark, int tick) {
        if (key.equals("heard")) {
            return Optional.of(part)
                    .filter(game.sounds()::contains)
                    .map(sound -> String.valueOf(reference.heard(sound, mark, tick)));
        }
        return switch (part) {
            case "change" -> counter(key).map(counter -> reference.change(counter, mark, tick));
            case "count" -> positions(key, tick).map(all -> String.valueOf(all.size()));
            case "includes" ->
                (key.equals("sounds") ? Optional.of(reference.sounds(tick)) : positions(key, tick))
                        .filter(all -> !all.isEmpty())
                        .map(List::toString);
            default -> Optional.empty();
        };
    }

    private Optional<List<String>> positions(String key, int tick) {
        return game.sprites().stream()
                .filter(sprite -> sprite.id().equals(key))
                .findFirst()
                .flatMap(sprite -> reference.positions(sprite, tick));
    }
}
