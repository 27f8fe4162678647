package playmark.grader.app.play;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.base.text.TerminalSafeText;
import playmark.grader.feedback.report.GridBoardText;

/**
 * What a terminal shows of a game at one moment.
 *
 * @param frame null if the solution failed before its first
 * @param notice what has happened, or what to do next
 * @param printed the solution's latest lines, oldest first
 */
record TerminalFrameView(MatchSetup match, @Nullable Frame frame, String notice, List<String> printed, boolean colour) {
    private static final List<Integer> PALETTE = List.of(
            AttributedStyle.GREEN,
            AttributedStyle.BLUE,
            AttributedStyle.YELLOW,
            AttributedStyle.MAGENTA,
            AttributedStyle.CYAN,
            AttributedStyle.RED);

    /** The heading, the status line, the controls and a notice. */
    static final int ROWS_BESIDE_THE_BOARD = 4;

    List<AttributedString> lines(int rows, int columns) {
        List<AttributedString> lines = new ArrayList<>();
        String heading = match.game().title() + " (" + match.solution() + ")   seed "
                + match.setup().seed() + (frame == null ? "" : "   tick " + frame.tick());
        lines.add(line(heading, styled(AttributedStyle.BOLD)));
        if (frame != null) {
            lines.add(line(frame.text(), AttributedStyle.DEFAULT));
            lines.addAll(board(frame));
        }
        lines.add(line(controls(), AttributedStyle.DEFAULT));
        notice.lines()
                .flatMap(paragraph -> TerminalSafeText.wrap(paragraph, columns).stream())
                .forEach(text -> lines.add(line(text, styled(AttributedStyle.BOLD))));
        int room = Math.max(0, Math.min(printed.size(), rows - lines.size()));
        printed.subList(printed.size() - room, printed.size())
                .forEach(text -> lines.add(line("> " + text, AttributedStyle.DEFAULT)));
        return lines.subList(0, Math.min(rows, lines.size()));
    }

    private String controls() {
        List<String> keys = match.game().keys();
        Stream<String> own = keys.containsAll(TerminalKeyReader.ARROWS)
                ? Stream.concat(
                        Stream.of("arrows"), keys.stream().filter(key -> !TerminalKeyReader.ARROWS.contains(key)))
                : keys.stream();
        return "Play: " + String.join(", ", own.toList()) + "   P pause   N one tick   R new game   Q quit";
    }

    /** A square is two columns wide, so that it looks square. The legend stands to the right. */
    private List<AttributedString> board(Frame shown) {
        List<Game.Look> legend = match.game().sprites();
        List<AttributedString> lines = new ArrayList<>();
        for (String row : GridBoardText.rows(shown, match.game())) {
            var line = new AttributedStringBuilder();
            row.chars().forEach(symbol -> square(line, (char) symbol));
            if (lines.size() < legend.size()) {
                Game.Look look = legend.get(legend.size() - 1 - lines.size());
                square(line.append("   "), look.symbol());
                line.append(look.label());
            }
            lines.add(line.toAttributedString());
        }
        return lines;
    }

    /** What is drawn on top tends to be what moves, and so is bold. */
    private void square(AttributedStringBuilder line, char symbol) {
        List<Character> symbols =
                match.game().sprites().stream().map(Game.Look::symbol).toList();
        int layer = symbols.indexOf(symbol);
        AttributedStyle style = layer > symbols.size() / 2 ? AttributedStyle.BOLD : AttributedStyle.DEFAULT;
        line.append(
                        String.valueOf(symbol),
                        styled(layer < 0 ? style : style.foreground(PALETTE.get(layer % PALETTE.size()))))
                .append(' ');
    }

    private AttributedStyle styled(AttributedStyle style) {
        return colour ? style : AttributedStyle.DEFAULT;
    }

    private static AttributedString line(String text, AttributedStyle style) {
        return new AttributedString(TerminalSafeText.safe(text).replace('\n', ' '), style);
    }
}
