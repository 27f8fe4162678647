package playmark.grader.feedback.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.assignment.scenario.GameEnding;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.feedback.report.TerminalWriter.Ink;
import playmark.stage.Shown;

/** The reference's board beside the student's on the tick of a failure. */
final class SideBySideBoards {
    private static final int NARROWEST = 12;
    private static final String MARGIN = " ".repeat(7);

    private final Game game;
    private final String subject;
    private final @Nullable Frame expected;
    private final Frame actual;
    private final List<Shown> missing;
    private final List<Shown> extra;

    private SideBySideBoards(Game game, String subject, @Nullable Frame expected, Frame actual) {
        this.game = game;
        this.subject = subject;
        this.expected = expected;
        this.actual = actual;
        this.missing = expected == null ? List.of() : without(expected, actual);
        this.extra = expected == null ? List.of() : without(actual, expected);
    }

    static void draw(ExplainedFailure finding, Game game, TerminalWriter pen) {
        int tick = finding.tellingTick(game);
        if (finding.expected().stream().anyMatch(frame -> frame.tick() <= tick && hasNoLevel(frame))) {
            return;
        }
        if (!GridBoardText.fits(game)) {
            new ObjectDifferenceTable(game, pen).draw(finding);
            return;
        }
        // Objects are judged once a level has been rebuilt. For the rest, the board before that tells more.
        boolean rebuilt = game.sprites().stream().anyMatch(look -> look.id().equals(finding.subject()));
        Frame expected = frame(finding.expected(), tick, rebuilt).orElse(null);
        frame(finding.actual(), tick, rebuilt)
                .map(actual -> new SideBySideBoards(game, finding.subject(), expected, actual))
                .filter(pair -> pair.objects().findAny().isPresent())
                .ifPresent(pair -> pair.grids(tick, pen));
    }

    /** What the reference had made before it gave up on a level is asked of nobody. */
    private static boolean hasNoLevel(Frame frame) {
        GameEnding ending = GameEnding.in(frame);
        return ending == GameEnding.LEVEL_ERROR || ending == GameEnding.NO_FIRST_LEVEL;
    }

    private static Optional<Frame> frame(List<Frame> frames, int tick, boolean rebuilt) {
        return frames.stream()
                .filter(frame -> frame.tick() <= tick)
                .reduce((earlier, later) -> rebuilt || earlier.tick() < later.tick() ? later : earlier);
    }

    private static List<Shown> without(Frame some, Frame others) {
        List<Shown> left = some.objects().stream()
                .map(SideBySideBoards::nameless)
                .collect(Collectors.toCollection(ArrayList::new));
        others.objects().forEach(shown -> left.remove(nameless(shown)));
        return left;
    }

    private static Shown nameless(Shown shown) {
        return new Shown(0, shown.sprite(), shown.x(), shown.y());
    }

    private Stream<Shown> objects() {
        return Stream.concat(actual.objects().stream(), expected == null ? Stream.of() : expected.objects().stream());
    }

    private void grids(int tick, TerminalWriter pen) {
        pen.gap();
        BoardRegion crop = crop();
        List<List<String>> boards = new ArrayList<>();
        if (expected != null) {
            boards.add(GridBoardText.rows(expected, game, subject));
        }
        boards.add(GridBoardText.rows(actual, game, subject));
        int width = crop.right() - crop.left() + 1;
        int column = Math.max(NARROWEST, width + 4);
        pen.add(Ink.BOLD, MARGIN + (expected == null ? "" : padded("expected", column)) + padded("yours", column))
                .line(Ink.FAINT, "after tick " + tick);
        var used = new StringBuilder();
        for (int y = crop.top(); y >= crop.bottom(); y--) {
            int row = game.board().height() - 1 - y;
            List<String> rows = boards.stream()
                    .map(board -> board.get(row).substring(crop.left(), crop.right() + 1))
                    .toList();
            rows.forEach(used::append);
            pen.add(Ink.FAINT, String.format(Locale.ROOT, "%6d ", y));
            row(rows, column, pen);
        }
        var ruler = new StringBuilder();
        for (int x = crop.left(); x <= crop.right(); x++) {
            ruler.append(x % 10);
        }
        pen.line(
                Ink.FAINT,
                MARGIN + padded(ruler.toString(), column).repeat(boards.size()).stripTrailing());
        legend(used.toString(), pen);
        pen.gap();
    }

    private static void row(List<String> rows, int column, TerminalWriter pen) {
        String first = rows.get(0);
        String last = rows.get(rows.size() - 1);
        for (String row : rows) {
            for (int x = 0; x < row.length(); x++) {
                pen.add(first.charAt(x) == last.charAt(x) ? Ink.PLAIN : Ink.MARKED, row.substring(x, x + 1));
            }
            pen.add(Ink.PLAIN, " ".repeat(column - row.length()));
        }
        pen.line(first.equals(last) ? "" : "<");
    }

    private void legend(String used, TerminalWriter pen) {
        List<String> keys = new ArrayList<>();
        for (Game.Look look : game.sprites()) {
            if (used.indexOf(look.symbol()) >= 0) {
                keys.add(0, look.symbol() + " " + look.label());
            }
        }
        String line = "";
        for (String key : keys) {
            if (MARGIN.length() + line.length() + key.length() > TerminalWriter.WIDTH) {
                pen.line(Ink.FAINT, MARGIN + line.stripTrailing());
                line = "";
            }
            line += key + "   ";
        }
        if (!line.isEmpty()) {
            pen.line(Ink.FAINT, MARGIN + line.stripTrailing());
        }
    }

    /** Round the differences that the failure is about, and the sprite drawn on top, which is the hero of a game. */
    private BoardRegion crop() {
        List<Shown> ofSubject = Stream.concat(missing.stream(), extra.stream())
                .filter(shown -> shown.sprite().equals(subject))
                .toList();
        String hero = game.sprites().get(game.sprites().size() - 1).id();
        Stream<Shown> matter = Stream.concat(
                ofSubject.stream(),
                objects()
                        .filter(shown -> shown.sprite().equals(hero)
                                || (ofSubject.isEmpty() && shown.sprite().equals(subject))));
        return BoardRegion.around(
                squares(matter),
                squares(objects()),
                game.board().width(),
                game.board().height());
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
