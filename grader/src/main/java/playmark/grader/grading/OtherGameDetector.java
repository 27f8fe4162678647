package playmark.grader.grading;

import java.util.Collection;
import java.util.Optional;
import playmark.engine.Game;
import playmark.grader.base.install.GameLibrary;

/** Notices a solution to one game that is being graded as another. */
public final class OtherGameDetector {
    private OtherGameDetector() {}

    /** A note for sources that use another game's package, and never the assignment's. */
    static Optional<String> note(Game assigned, Collection<String> sources) {
        return of(assigned, sources)
                .map(other -> "This code is for " + other.title() + ", but it was graded as " + assigned.title()
                        + ". If that is a slip, add --assignment " + other.id() + ".");
    }

    /** The game whose package the sources use, if they never use the assignment's. */
    public static Optional<Game> of(Game assigned, Collection<String> sources) {
        return uses(assigned, sources)
                ? Optional.empty()
                : GameLibrary.all().stream()
                        .filter(other -> uses(other, sources))
                        .findFirst();
    }

    private static boolean uses(Game game, Collection<String> sources) {
        return sources.stream().anyMatch(source -> source.contains(game.studentPackage() + "."));
    }
}
