package playmark.grader.app.play;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import playmark.engine.Game;
import playmark.grader.grading.intake.SubmissionSources;

/** Tells from a solution's sources which game it was written for. */
public final class SolutionGameFinder {
    private SolutionGameFinder() {}

    /** The one game whose classes it imports. A starter may import none yet, but its package is named for its game. */
    public static Optional<Game> find(SubmissionSources solution) {
        return onlyGame(solution, provided -> "import\\s+(static\\s+)?" + Pattern.quote(provided + "."))
                .or(() -> onlyGame(solution, provided -> "package\\s+" + provided.replaceAll(".*\\.", "") + "\\s*;"));
    }

    /** {@code statement} makes a pattern from the name of a game's provided package. */
    private static Optional<Game> onlyGame(SubmissionSources solution, UnaryOperator<String> statement) {
        List<Game> games = Game.all().stream()
                .filter(game -> solution.main().values().stream()
                        .anyMatch(Pattern.compile("(?m)^[ \\t]*" + statement.apply(game.studentPackage()))
                                .asPredicate()))
                .toList();
        return games.size() == 1 ? Optional.of(games.get(0)) : Optional.empty();
    }
}
