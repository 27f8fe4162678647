package playmark.grader.feedback.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.base.condition.GameEnding;
import playmark.grader.base.condition.UnpairedItems;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.feedback.FrameComparison;
import playmark.grader.feedback.report.TerminalWriter.Ink;
import playmark.grader.grading.judge.FailureSubject;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.stage.Shown;

/** The reference's board beside the student's on the tick of a failure. */
record SideBySideBoards(
        Game game, FailureSubject subject, @Nullable Frame expected, Frame actual) {
    private static final int NARROWEST = 12;
    private static final String MARGIN = " ".repeat(7);

    static void draw(ExplainedFailure finding, Game game, TerminalWriter out) {
        FrameComparison games = finding.atTellingTick(game);
        int tick = games.tick();
        if (finding.expected().stream().anyMatch(frame -> frame.tick() <= tick && hasNoLevel(frame))) {
            return;
        }
        if (!GridBoardText.fits(game)) {
            new ObjectDifferenceTable(new ObjectComparator(game), out).draw(finding, games);
            return;
        }
        // Objects are judged once a level has been rebuilt. For the rest, the board before that tells more.
        boolean rebuilt = finding.subject() instanceof FailureSubject.Sprite;
        Frame expected = frame(finding.expected(), tick, rebuilt).orElse(null);
        frame(finding.actual(), tick, rebuilt)
                .map(actual -> new SideBySideBoards(game, finding.subject(), expected, actual))
                .filter(pair -> pair.objects().findAny().isPresent())
                .ifPresent(pair -> pair.grids(tick, out));
    }

    /** What the reference had made before it gave up on a level is asked of nobody. */
    private static boolean hasNoLevel(Frame frame) {
        GameEnding ending = GameEnding.in(frame);
        return ending == GameEnding.LEVEL_ERROR || ending == GameEnding.NO_FIRST_LEVEL;
    }

    private static Optional<Frame> frame(List<Frame> frames, int tick, boolean rebuilt) {
        return rebuilt ? FrameComparison.after(frames, tick) : FrameComparison.beforeRestart(frames, tick);
    }

    private Stream<Shown> objects() {
        return Stream.concat(actual.objects().stream(), expected == null ? Stream.of() : expected.objects().stream());
    }

    private void grids(int tick, TerminalWriter out) {
        out.gap();
        BoardRegion crop = crop();
        List<List<String>> boards = new ArrayList<>();
        if (expected != null) {
            boards.add(GridBoardText.rows(expected, game, subject::covers));
        }
        boards.add(GridBoardText.rows(actual, game, subject::covers));
        int width = crop.right() - crop.left() + 1;
        int column = Math.max(NARROWEST, width + 4);
        out.add(Ink.BOLD, MARGIN + (expected == null ? "" : padded("expected", column)) + padded("yours", column))
                .line(Ink.FAINT, "after tick " + tick);
        var used = new StringBuilder();
        for (int y = crop.top(); y >= crop.bottom(); y--) {
            int row = game.board().height() - 1 - y;
            List<String> rows = boards.stream()
                    .map(board -> board.get(row).substring(crop.left(), crop.right() + 1))
                    .toList();
            rows.forEach(used::append);
            out.add(Ink.FAINT, String.format(Locale.ROOT, "%6d ", y));
            row(rows, column, out);
        }
        var axis = new StringBuilder();
        for (int x = crop.left(); x <= crop.right(); x++) {
            axis.append(x % 10);
        }
        out.line(
                Ink.FAINT,
                MARGIN + padded(axis.toString(), column).repeat(boards.size()).stripTrailing());
        legend(used.toString(), out);
        out.gap();
    }

    private static void row(List<String> rows, int column, TerminalWriter out) {
        String first = rows.get(0);
        String last = rows.get(rows.size() - 1);
        for (String row : rows) {
            for (int x = 0; x < row.length(); x++) {
                out.add(first.charAt(x) == last.charAt(x) ? Ink.PLAIN : Ink.MARKED, row.substring(x, x + 1));
            }
            out.add(Ink.PLAIN, " ".repeat(column - row.length()));
        }
        out.line(first.equals(last) ? "" : "<");
    }

    private void legend(String used, TerminalWriter out) {
        List<String> keys = new ArrayList<>();
        for (Game.Look look : game.sprites()) {
            if (used.indexOf(look.symbol()) >= 0) {
                keys.add(0, look.symbol() + " " + look.label());
            }
        }
        String line = "";
        for (String key : keys) {
            if (MARGIN.length() + line.length() + key.length() > TerminalWriter.WIDTH) {
                out.line(Ink.FAINT, MARGIN + line.stripTrailing());
                line = "";
            }
            line += key + "   ";
        }
        if (!line.isEmpty()) {
            out.line(Ink.FAINT, MARGIN + line.stripTrailing());
        }
    }

    /** Round the differences that the failure is about, and the sprite drawn on top, which is the hero of a game. */
    private BoardRegion crop() {
        List<Shown> ofSubject = new ArrayList<>();
        if (expected != null) {
            var wrong =
                    UnpairedItems.between(subjects(expected), subjects(actual), new ObjectComparator(game)::together);
            ofSubject.addAll(wrong.missing());
            ofSubject.addAll(wrong.extra());
        }
        String hero = game.sprites().get(game.sprites().size() - 1).id();
        Stream<Shown> matter = Stream.concat(
                ofSubject.stream(),
                objects()
                        .filter(shown ->
                                shown.sprite().equals(hero) || (ofSubject.isEmpty() && subject.covers(shown))));
        return BoardRegion.around(
                squares(matter),
                squares(objects()),
                game.board().width(),
                game.board().height());
    }

    private List<Shown> subjects(Frame frame) {
        return frame.objects().stream().filter(subject::covers).toList();
    }

    private List<BoardRegion.Square> squares(Stream<Shown> objects) {
        var board = new BoardRegion(0, 0, game.board().width() - 1, game.board().height() - 1);
        return objects.map(shown -> new BoardRegion.Square((int) Math.round(shown.x()), (int) Math.round(shown.y())))
                .filter(board::has)
                .distinct()
                .toList();
    }

    private static String padded(String text, int width) {
        return text + " ".repeat(width - text.length());
    }
}
