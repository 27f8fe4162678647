package playmark.basementwarfare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.arcade.Point;
import playmark.skeleton.BadLevelException;

class MapParserTest {
    private final List<String> rows = new ArrayList<>(Collections.nCopies(14, "#" + " ".repeat(26) + "#"));

    MapParserTest() {
        draw(0, 0, "#".repeat(28));
        draw(13, 0, "#".repeat(28));
        draw(1, 1, "11 c", "11  m");
        draw(8, 20, "22", "22");
    }

    private void draw(int top, int left, String... lines) {
        for (int i = 0; i < lines.length; i++) {
            var row = new StringBuilder(rows.get(top + i));
            rows.set(
                    top + i,
                    row.replace(left, left + lines[i].length(), lines[i]).toString());
        }
    }

    private Arena parse() throws BadLevelException {
        return MapParser.parse("a.txt", String.join("\n", rows));
    }

    private void assertRefused(String message) {
        assertEquals(message, assertThrows(BadLevelException.class, this::parse).getMessage());
    }

    @Test
    void cellsCountFromTheTopLeftAndAPlayerStartsInTheMiddleOfItsBlock() throws BadLevelException {
        Arena arena = parse();

        assertEquals(Tile.WALL, arena.getContentsOf(13, 27));
        assertEquals(Tile.CRATE, arena.getContentsOf(1, 4));
        assertEquals(Tile.MOUSE, arena.getContentsOf(2, 5));
        assertEquals(Tile.FLOOR, arena.getContentsOf(1, 1));
        assertEquals(new Point(100, 100), arena.getStartOf(1));
        assertEquals(new Point(1050, 450), arena.getStartOf(2));
        assertThrows(IndexOutOfBoundsException.class, () -> arena.getContentsOf(14, 0));
        assertThrows(IllegalArgumentException.class, () -> arena.getStartOf(0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void whatEditorsAddIsOverlooked(String ending) throws BadLevelException {
        String text = "\uFEFF" + String.join(ending, rows) + ending + ending + " \t" + ending;

        assertEquals(new Point(100, 100), MapParser.parse("A.TXT", text).getStartOf(1));
    }

    @Test
    void capitalsNoBreakSpacesAndSpacesAfterARowAreOverlooked() throws BadLevelException {
        rows.replaceAll(row -> row.toUpperCase(Locale.ROOT).replace(' ', '\u00A0') + " \t");

        assertEquals(Tile.CRATE, parse().getContentsOf(1, 4));
        assertEquals(Tile.MOUSE, parse().getContentsOf(2, 5));
        assertEquals(Tile.FLOOR, parse().getContentsOf(1, 3));
    }

    @Test
    void theNameIsCheckedBeforeTheText() {
        assertEquals(
                "a map must be a plain text file, with a name that ends in .txt",
                assertThrows(BadLevelException.class, () -> MapParser.parse("a.bmp", ""))
                        .reason());
    }

    @Test
    void theRowCountComesBeforeAnyRow() {
        rows.set(2, "?");
        rows.remove(5);
        assertRefused("a.txt:14:1: a map must have 14 rows, but this has 13");
        rows.clear();
        assertRefused("a.txt:1:1: a map must have 14 rows, but this has 0");
    }

    @Test
    void aRowsWidthComesBeforeItsCellsAndAfterEarlierRows() {
        draw(5, 3, "?");
        draw(5, 28, "#");
        assertRefused("a.txt:6:29: a row must be 28 cells wide, but this one has 29");
        draw(4, 9, "\t");
        assertRefused("a.txt:5:10: unknown symbol U+0009: a map is made of #, c, m, 1, 2 and spaces");
    }

    @Test
    void aCellsSymbolComesBeforeTheBorderAndTheBorderBeforeABlock() {
        draw(5, 27, "x");
        assertRefused("a.txt:6:28: unknown symbol 'x': a map is made of #, c, m, 1, 2 and spaces");
        draw(5, 27, "1");
        assertRefused("a.txt:6:28: the border must be wall (#) all round, but here it has '1'");
        draw(0, 4, " ");
        assertRefused("a.txt:1:5: the border must be wall (#) all round, but here it has a space");
    }

    @Test
    void aMalformedBlockComesBeforeADuplicate() {
        draw(4, 6, "11", "1");
        assertRefused("a.txt:5:7: player 1 must be a block of 2 by 2 cells");
        draw(4, 6, "11", "11");
        assertRefused("a.txt:5:7: player 1 appears twice: the first is on line 2");
    }

    @Test
    void blocksCannotShareACell() {
        draw(9, 19, "22", "22");
        assertRefused("a.txt:10:20: player 2 must be a block of 2 by 2 cells");
    }

    @Test
    void aBlockAboveAShortRowIsMalformed() {
        rows.set(9, "#");
        assertRefused("a.txt:9:21: player 2 must be a block of 2 by 2 cells");
    }

    @Test
    void bothPlayersAreNeeded() {
        draw(8, 20, "  ", "  ");
        assertRefused("a.txt:1:1: player 2 is missing");
    }

    @Test
    void onlyWallsCutARouteAndADiagonalGapIsNone() throws BadLevelException {
        draw(7, 19, " ## ", "#22c", "#22#", " ## ");
        assertEquals(Tile.CRATE, parse().getContentsOf(8, 22));
        draw(8, 22, "#");
        assertRefused("a.txt:9:21: there is no route between the players: walls cut player 2 off from player 1");
    }
}
