package playmark.grader.authoring.explore;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import playmark.grader.assignment.scenario.InlineMazeGame;
import playmark.stage.Input;

/**
 * One way to make a game smaller. Cuts name places in the game as it was, so any set of them can be made together.
 *
 * @param maze which maze, for the kinds that are about one
 * @param from the first tick, the row, or the place among the options or the dice
 * @param to the tick after the last, or the column
 */
record ShrinkStep(Kind kind, int maze, int from, int to) {
    enum Kind {
        /** This maze and all after it. */
        MAZES,
        TICKS,
        /** The keys of some ticks, which stay as waits. */
        KEYS,
        ROW,
        COLUMN,
        SQUARE,
        OPTION,
        DIE
    }

    private static final int SHORT_WAIT = 4;

    /** The boldest first. */
    static List<ShrinkStep> of(InlineMazeGame game) {
        List<ShrinkStep> cuts = new ArrayList<>();
        if (game.mazes().size() > 1) {
            cuts.add(new ShrinkStep(Kind.MAZES, 1, 0, 0));
            cuts.add(new ShrinkStep(Kind.MAZES, game.mazes().size() - 1, 0, 0));
        }
        addInput(game.inputs(), cuts);
        if (!game.mazes().isEmpty()) {
            addMaze(game.mazes().get(0).lines().toList(), cuts);
        }
        for (int i = 0; i < game.options().size(); i++) {
            cuts.add(new ShrinkStep(Kind.OPTION, 0, i, 0));
        }
        for (int i = 0; i < game.dice().size(); i++) {
            cuts.add(new ShrinkStep(Kind.DIE, 0, i, 0));
        }
        return cuts.stream().distinct().toList();
    }

    private static void addInput(List<Input> inputs, List<ShrinkStep> cuts) {
        List<ShrinkStep> small = new ArrayList<>();
        int to = 0;
        for (int from = 0; from < inputs.size(); from = to) {
            boolean waits = InputSequenceBuilder.isIdle(inputs.get(from));
            while (to < inputs.size() && InputSequenceBuilder.isIdle(inputs.get(to)) == waits) {
                to++;
            }
            if (from > 0 && !waits) {
                cuts.add(new ShrinkStep(Kind.TICKS, 0, 0, from));
            }
            if (!waits) {
                cuts.add(new ShrinkStep(Kind.KEYS, 0, from, to));
                for (int tick = from; tick < to; tick++) {
                    small.add(new ShrinkStep(Kind.KEYS, 0, tick, tick + 1));
                    small.add(new ShrinkStep(Kind.TICKS, 0, tick, Math.min(to, tick + 2)));
                }
            } else if (to < inputs.size()) {
                small.add(new ShrinkStep(Kind.TICKS, 0, to - from > SHORT_WAIT ? (from + to) / 2 : from, to));
            }
        }
        cuts.addAll(small);
    }

    /** The outermost squares stay, so that the maze stays closed. */
    private static void addMaze(List<String> rows, List<ShrinkStep> cuts) {
        for (int row = 1; row < rows.size() - 1; row++) {
            cuts.add(new ShrinkStep(Kind.ROW, 0, row, 0));
        }
        int width = rows.stream().mapToInt(String::length).max().orElse(0);
        for (int column = 1; column < width - 1; column++) {
            cuts.add(new ShrinkStep(Kind.COLUMN, 0, 0, column));
        }
        for (int row = 1; row < rows.size() - 1; row++) {
            for (int column = 1; column < rows.get(row).length() - 1; column++) {
                if (rows.get(row).charAt(column) != ' ') {
                    cuts.add(new ShrinkStep(Kind.SQUARE, 0, row, column));
                }
            }
        }
    }

    static InlineMazeGame apply(Collection<ShrinkStep> cuts, InlineMazeGame game) {
        var inputs = new InputSequenceBuilder();
        for (int tick = 0; tick < game.inputs().size(); tick++) {
            if (!covers(cuts, Kind.TICKS, tick)) {
                inputs.copy(game.inputs().get(tick), !covers(cuts, Kind.KEYS, tick));
            }
        }
        List<String> mazes = new ArrayList<>();
        for (int i = 0; i < game.mazes().size() && !cuts.contains(new ShrinkStep(Kind.MAZES, i, 0, 0)); i++) {
            mazes.add(i == 0 ? maze(cuts, game.mazes().get(0)) : game.mazes().get(i));
        }
        return new InlineMazeGame(
                mazes,
                without(cuts, Kind.OPTION, game.options()),
                game.files(),
                game.level(),
                game.lives(),
                game.seed(),
                without(cuts, Kind.DIE, game.dice()),
                inputs.list());
    }

    private static boolean covers(Collection<ShrinkStep> cuts, Kind kind, int tick) {
        return cuts.stream().anyMatch(cut -> cut.kind == kind && cut.from <= tick && tick < cut.to);
    }

    private static String maze(Collection<ShrinkStep> cuts, String maze) {
        var text = new StringBuilder();
        List<String> rows = maze.lines().toList();
        for (int row = 0; row < rows.size(); row++) {
            if (!cuts.contains(new ShrinkStep(Kind.ROW, 0, row, 0))) {
                for (int column = 0; column < rows.get(row).length(); column++) {
                    if (!cuts.contains(new ShrinkStep(Kind.COLUMN, 0, 0, column))) {
                        boolean cleared = cuts.contains(new ShrinkStep(Kind.SQUARE, 0, row, column));
                        text.append(cleared ? ' ' : rows.get(row).charAt(column));
                    }
                }
                text.append('\n');
            }
        }
        return text.toString();
    }

    private static <T> Map<String, T> without(Collection<ShrinkStep> cuts, Kind kind, Map<String, T> entries) {
        Map<String, T> kept = new TreeMap<>(entries);
        List<String> names = List.copyOf(kept.keySet());
        cuts.stream().filter(cut -> cut.kind == kind).forEach(cut -> kept.remove(names.get(cut.from)));
        return kept;
    }
}
