package playmark.grader.authoring.vary;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import playmark.engine.Game;
import playmark.skeleton.BadLevelException;

/** The boards that a scenario's data holds. */
final class InlineBoards {
    private static final List<String> KEYS = List.of("maze", "board", "mazes");

    private InlineBoards() {}

    static boolean areIn(Map<String, Object> scenario) {
        return KEYS.stream().anyMatch(scenario::containsKey);
    }

    /** Changes the rows of each. On a grid they are those of the whole board, as its level ends with them. */
    static void change(Map<String, Object> scenario, Game game, UnaryOperator<List<String>> change) {
        Function<Object, Object> one = board -> String.join("\n", change.apply(rowsOf(board.toString(), game))) + "\n";
        KEYS.forEach(key -> scenario.computeIfPresent(
                key,
                (unused, value) -> value instanceof List<?> boards
                        ? boards.stream().map(one).toList()
                        : one.apply(value)));
    }

    private static List<String> rowsOf(String board, Game game) {
        if (!game.board().grid()) {
            return board.lines().toList();
        }
        try {
            List<String> lines =
                    game.inlineLevel(board, game.defaultOptions()).lines().toList();
            return lines.subList(Math.max(0, lines.size() - game.board().height()), lines.size()).stream()
                    .map(row -> StringUtils.rightPad(row, game.board().width()))
                    .toList();
        } catch (BadLevelException needsItsFormulas) {
            return board.lines().toList();
        }
    }
}
