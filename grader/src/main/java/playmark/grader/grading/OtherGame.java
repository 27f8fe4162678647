package playmark.grader.grading;

import java.util.Collection;
import java.util.Optional;
import playmark.engine.Game;

/** Notices a solution to one game that is being graded as another. */
final class OtherGame {
    private OtherGame() {}

    /** A note for sources that use another game's package, and never the assignment's. */
    static Optional<String> note(Game assigned, Collection<String> sources) {
        if (uses(assigned, sources)) {
            return Optional.empty();
        }
        return Game.all().stream()
                .filter(other -> uses(other, sources))
                .findFirst()
                .map(other -> "This code is for " + other.title() + ", but it was graded as " + assigned.title()
                        + ". If that is a slip, add --assignment " + other.id() + ".");
    }

    private static boolean uses(Game game, Collection<String> sources) {
        return sources.stream().anyMatch(source -> source.contains(game.studentPackage() + "."));
    }
}
