package playmark.basementwarfare;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import playmark.arcade.Point;
import playmark.skeleton.BadLevelException;
import playmark.text.Decoding;
import playmark.text.Spelling;

/** Checks a map in the order that the handout gives, and stops at the first fault. */
final class MapParser {
    private static final String SYMBOLS = "#cm12 ";

    private final String file;
    private final List<int[]> rows;
    private final Map<Integer, Cell> corners = new HashMap<>();
    private final Set<Cell> inBlocks = new HashSet<>();

    private record Cell(int row, int column) {
        Cell plus(int down, int across) {
            return new Cell(row + down, column + across);
        }

        boolean isOnBorder() {
            return row == 0 || row == Arena.ROWS - 1 || column == 0 || column == Arena.COLUMNS - 1;
        }

        Point bottomRight() {
            return new Point((column + 1) * Arena.CELL_SIZE, (row + 1) * Arena.CELL_SIZE);
        }
    }

    private MapParser(String file, String text) {
        this.file = file;
        this.rows = Decoding.lines(text).stream().map(MapParser::symbolsOf).toList();
    }

    static Arena parse(String file, String text) throws BadLevelException {
        if (!file.toLowerCase(Locale.ROOT).endsWith(".txt")) {
            throw new BadLevelException(file, 1, 1, "a map must be a plain text file, with a name that ends in .txt");
        }
        return new MapParser(file, text).arena();
    }

    /** Editors leave spaces after a row, where nobody can see them. */
    private static int[] symbolsOf(String line) {
        int end = Math.max(line.stripTrailing().length(), Math.min(line.length(), Arena.COLUMNS));
        return line.substring(0, end)
                .codePoints()
                .map(symbol -> symbol == 'C' || symbol == 'M' ? Character.toLowerCase(symbol) : symbol)
                .toArray();
    }

    private Arena arena() throws BadLevelException {
        if (rows.size() != Arena.ROWS) {
            Cell end = new Cell(Math.min(rows.size(), Arena.ROWS), 0);
            throw fault(end, "a map must have 14 rows, but this has " + rows.size());
        }
        List<List<Tile>> tiles = new ArrayList<>();
        for (int row = 0; row < Arena.ROWS; row++) {
            tiles.add(readRow(row));
        }
        Cell first = cornerOf(1);
        Cell second = cornerOf(2);
        if (!reachableFrom(first).contains(second)) {
            throw fault(second, "there is no route between the players: walls cut player 2 off from player 1");
        }
        return new Arena(tiles, List.of(first.bottomRight(), second.bottomRight()));
    }

    private List<Tile> readRow(int row) throws BadLevelException {
        int width = rows.get(row).length;
        if (width != Arena.COLUMNS) {
            Cell end = new Cell(row, Math.min(width, Arena.COLUMNS));
            throw fault(end, "a row must be 28 cells wide, but this one has " + width);
        }
        List<Tile> tiles = new ArrayList<>();
        for (int column = 0; column < Arena.COLUMNS; column++) {
            tiles.add(readCell(new Cell(row, column)));
        }
        return tiles;
    }

    private Tile readCell(Cell cell) throws BadLevelException {
        int symbol = symbolAt(cell);
        if (SYMBOLS.indexOf(symbol) < 0) {
            throw fault(
                    cell, "unknown symbol " + Spelling.symbol(symbol) + ": a map is made of #, c, m, 1, 2 and spaces");
        }
        if (cell.isOnBorder() && symbol != '#') {
            throw fault(cell, "the border must be wall (#) all round, but here it has " + Spelling.symbol(symbol));
        }
        if ((symbol == '1' || symbol == '2') && !inBlocks.contains(cell)) {
            readBlock(cell, symbol);
        }
        return switch (symbol) {
            case '#' -> Tile.WALL;
            case 'c' -> Tile.CRATE;
            case 'm' -> Tile.MOUSE;
            default -> Tile.FLOOR;
        };
    }

    /** Cells are met in reading order, so a digit that is in no block yet must be the top-left corner of one. */
    private void readBlock(Cell corner, int digit) throws BadLevelException {
        int player = digit - '0';
        for (Cell cell : List.of(corner, corner.plus(0, 1), corner.plus(1, 0), corner.plus(1, 1))) {
            if (symbolAt(cell) != digit || !inBlocks.add(cell)) {
                throw fault(corner, "player " + player + " must be a block of 2 by 2 cells");
            }
        }
        Cell earlier = corners.put(player, corner);
        if (earlier != null) {
            throw fault(corner, "player " + player + " appears twice: the first is on line " + (earlier.row + 1));
        }
    }

    private Cell cornerOf(int player) throws BadLevelException {
        Cell corner = corners.get(player);
        if (corner == null) {
            throw fault(new Cell(0, 0), "player " + player + " is missing");
        }
        return corner;
    }

    private Set<Cell> reachableFrom(Cell start) {
        Set<Cell> reached = new HashSet<>(Set.of(start));
        Deque<Cell> waiting = new ArrayDeque<>(reached);
        while (!waiting.isEmpty()) {
            Cell cell = waiting.remove();
            for (Heading heading : Heading.values()) {
                Cell next = cell.plus(heading.dy(), heading.dx());
                if (symbolAt(next) != '#' && reached.add(next)) {
                    waiting.add(next);
                }
            }
        }
        return reached;
    }

    /** A block is checked before the width of its lower row, which may therefore end early. */
    private int symbolAt(Cell cell) {
        int[] row = rows.get(cell.row);
        return cell.column < row.length ? row[cell.column] : ' ';
    }

    private BadLevelException fault(Cell cell, String reason) {
        return new BadLevelException(file, cell.row + 1, cell.column + 1, reason);
    }
}
