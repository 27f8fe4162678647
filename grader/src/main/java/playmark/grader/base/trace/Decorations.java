package playmark.grader.base.trace;

import java.io.Serializable;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import playmark.engine.Game;
import playmark.stage.Shown;

/** The sprites that no scenario looks at. */
public record Decorations(Set<String> sprites) implements Serializable {
    public static Decorations of(Game game) {
        return new Decorations(game.sprites().stream()
                .filter(Game.Look::decoration)
                .map(Game.Look::id)
                .collect(Collectors.toSet()));
    }

    /** The objects that are graded. */
    public List<Shown> leftOutOf(List<Shown> objects) {
        return objects.stream()
                .filter(shown -> !sprites.contains(shown.sprite()))
                .toList();
    }
}
