package playmark.grader.authoring.explore;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import playmark.engine.Game;
import playmark.stage.Input;
import playmark.stage.Shown;

/**
 * Finds the keys that take the player somewhere on a board of squares.
 *
 * @param moves by key, the step that it makes
 * @param obstacles the sprites to walk round
 */
record GridPathFinder(Game.Board board, String player, Map<String, Square> moves, List<String> obstacles) {
    record Square(int x, int y) {}

    /** No keys if there is no way. */
    List<Input> keys(PlanStep.Walk walk, List<Shown> objects) {
        Set<Square> targets = squares(walk.sprites(), objects);
        Set<Square> blocked = squares(obstacles, objects);
        if (walk.aim() == PlanStep.Aim.GO) {
            blocked.removeAll(targets);
        }
        Deque<Square> open = new ArrayDeque<>(squares(List.of(player), objects));
        Map<Square, List<Input>> ways = new HashMap<>();
        open.forEach(start -> ways.put(start, List.of()));
        while (!open.isEmpty()) {
            Square at = open.remove();
            List<Input> way = Objects.requireNonNull(ways.get(at));
            if (arrived(walk.aim(), at, targets)) {
                return way;
            }
            moves.forEach((key, move) -> {
                var next = new Square(at.x + move.x, at.y + move.y);
                boolean inside = next.x >= 0 && next.y >= 0 && next.x < board.width() && next.y < board.height();
                if (inside && !blocked.contains(next) && !ways.containsKey(next)) {
                    List<Input> longer = new ArrayList<>(way);
                    longer.add(Input.press(key));
                    ways.put(next, longer);
                    open.add(next);
                }
            });
        }
        return List.of();
    }

    private static boolean arrived(PlanStep.Aim aim, Square at, Set<Square> targets) {
        return switch (aim) {
            case GO -> targets.contains(at);
            case NEAR -> targets.stream().anyMatch(it -> Math.abs(it.x - at.x) + Math.abs(it.y - at.y) == 1);
            case HIDE -> targets.stream().noneMatch(it -> it.x == at.x || it.y == at.y);
        };
    }

    private static Set<Square> squares(List<String> sprites, List<Shown> objects) {
        Set<Square> squares = new HashSet<>();
        for (Shown shown : objects) {
            if (sprites.contains(shown.sprite())) {
                squares.add(new Square((int) Math.round(shown.x()), (int) Math.round(shown.y())));
            }
        }
        return squares;
    }
}
