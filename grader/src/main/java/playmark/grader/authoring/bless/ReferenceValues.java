package playmark.grader.authoring.bless;

import java.util.List;
import java.util.Optional;
import playmark.engine.Game;
import playmark.grader.base.condition.BaselineTick;
import playmark.grader.base.condition.DisplayedCounter;
import playmark.grader.base.condition.SpriteName;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.grader.grading.judge.TraceValueReader;
import playmark.stage.Shown;

/** The value that the reference gives a condition's key. There is none for a key that states an intent, as 'not' does. */
record ReferenceValues(Game game, TraceValueReader reference) {
    static Optional<String> map(List<String> entries) {
        return entries.isEmpty() ? Optional.empty() : Optional.of("{" + String.join(", ", entries) + "}");
    }

    Optional<DisplayedCounter> counter(String key) {
        return DisplayedCounter.named(key, game);
    }

    Optional<Game.Look> sprite(String key) {
        return game.gradedSprites().stream()
                .filter(sprite -> sprite.id().equals(key))
                .findFirst();
    }

    ObjectListSpeller speller() {
        return new ObjectListSpeller(new ObjectComparator(game));
    }

    Optional<String> of(String key, BaselineTick mark, int tick) {
        return switch (key) {
            case "status" -> reference.status(tick);
            case "ended" -> Optional.of(reference.ended(tick));
            case "music" -> Optional.of(reference.music(tick));
            case "text" -> Optional.of(reference.text(tick));
            case "sounds" -> Optional.of(reference.sounds(tick).toString());
            case "heard" ->
                map(game.sounds().stream()
                        .filter(sound -> reference.heard(sound, mark, tick) > 0)
                        .map(sound -> sound + ": " + reference.heard(sound, mark, tick))
                        .toList());
            default ->
                counter(key)
                        .flatMap(counter -> reference.value(counter, tick))
                        .or(() -> objects(key, tick).map(speller()::list));
        };
    }

    /** The same for a key inside a key, such as {@code change} in {@code score}. */
    Optional<String> of(String key, String part, BaselineTick mark, int tick) {
        if (key.equals("heard")) {
            return Optional.of(part)
                    .filter(game.sounds()::contains)
                    .map(sound -> String.valueOf(reference.heard(sound, mark, tick)));
        }
        return switch (part) {
            case "change" -> counter(key).flatMap(counter -> reference.change(counter, mark, tick));
            case "count" -> objects(key, tick).map(all -> String.valueOf(all.size()));
            case "includes" ->
                (key.equals("sounds")
                                ? Optional.of(reference.sounds(tick).toString())
                                : objects(key, tick).map(speller()::list))
                        .filter(all -> !all.equals("[]"));
            default -> Optional.empty();
        };
    }

    Optional<List<Shown>> objects(String key, int tick) {
        return sprite(key).flatMap(sprite -> reference.objects(SpriteName.of(sprite), tick));
    }
}
