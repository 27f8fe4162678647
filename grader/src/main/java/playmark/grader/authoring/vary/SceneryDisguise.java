package playmark.grader.authoring.vary;

import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import playmark.engine.Game;
import playmark.grader.base.trace.ReplayTrace;

/**
 * Puts obstacles on some of the empty squares that are far from all else that the reference shows.
 *
 * @param symbols those that it puts, which are also the symbols of their sprites
 * @param clear how far, along either axis and in the board's units
 */
record SceneryDisguise(Game game, String symbols, double clear) implements ScenarioDisguise {
    private static final double SHARE = 0.3;

    @Override
    public void apply(Map<String, Object> scenario, ReplayTrace trace, Random dice) {
        Set<String> others = game.sprites().stream()
                .filter(look -> symbols.indexOf(look.symbol()) < 0)
                .map(Game.Look::id)
                .collect(Collectors.toSet());
        Set<Game.Centre> taken = trace.frames().stream()
                .flatMap(frame -> frame.objects().stream())
                .filter(shown -> others.contains(shown.sprite()))
                .map(shown -> new Game.Centre(shown.x(), shown.y()))
                .collect(Collectors.toSet());
        InlineBoards.change(
                scenario,
                game,
                rows -> IntStream.range(0, rows.size())
                        .mapToObj(row -> {
                            var text = new StringBuilder(rows.get(row));
                            for (int column = 0; column < text.length(); column++) {
                                if (text.charAt(column) == ' '
                                        && dice.nextDouble() < SHARE
                                        && isClear(row, column, taken)) {
                                    text.setCharAt(column, symbols.charAt(dice.nextInt(symbols.length())));
                                }
                            }
                            return text.toString();
                        })
                        .toList());
    }

    private boolean isClear(int row, int column, Set<Game.Centre> taken) {
        Optional<Game.Centre> centre = game.board().grid()
                ? Optional.of(new Game.Centre(column, game.board().height() - 1 - row))
                : game.cell(row, column);
        return centre.filter(here -> taken.stream()
                        .allMatch(other ->
                                Math.max(Math.abs(other.x() - here.x()), Math.abs(other.y() - here.y())) >= clear))
                .isPresent();
    }
}
