package playmark.bubbleshooter;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import playmark.skeleton.BadLevelException;
import playmark.text.Decoding;
import playmark.text.Spelling;

/** Reads the text of a board file, and says where and why it is bad. */
final class LayoutParser {
    private LayoutParser() {}

    static Layout parse(String file, String text) throws BadLevelException {
        List<List<Optional<Colour>>> rows = new ArrayList<>();
        for (String row : Decoding.lines(text)) {
            int line = rows.size() + 1;
            if (rows.size() == Field.LOSING_ROW) {
                throw new BadLevelException(file, line, 1, "a board has at most 20 rows, as the next one loses");
            }
            rows.add(readRow(file, line, row.stripTrailing()));
        }
        if (rows.stream().flatMap(List::stream).allMatch(Optional::isEmpty)) {
            throw new BadLevelException(file, 1, 1, "the board has no bubbles");
        }
        return new Layout(rows);
    }

    private static List<Optional<Colour>> readRow(String file, int line, String row) throws BadLevelException {
        List<Optional<Colour>> cells = new ArrayList<>();
        for (int symbol : row.codePoints().toArray()) {
            Optional<Colour> colour = colourOf(symbol);
            if (colour.isEmpty() && symbol != '.') {
                String found = Spelling.symbol(symbol) + (symbol == ' ' ? "; rows are not indented" : "");
                throw new BadLevelException(
                        file, line, cells.size() + 1, "expected R, K, P, B, O or a dot, but found " + found);
            }
            cells.add(colour);
        }
        if (cells.size() != Field.COLUMNS) {
            int column = Math.min(cells.size(), Field.COLUMNS) + 1;
            throw new BadLevelException(file, line, column, "a row needs 16 cells, but this has " + cells.size());
        }
        return cells;
    }

    private static Optional<Colour> colourOf(int symbol) {
        for (Colour colour : Colour.values()) {
            if (colour.letter == Character.toUpperCase(symbol)) {
                return Optional.of(colour);
            }
        }
        return Optional.empty();
    }
}
