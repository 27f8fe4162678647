package playmark.bubbleshooter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.skeleton.BadLevelException;

class LayoutParserTest {
    private static final String ROW = "R...............\n";

    private static String refusal(String text) {
        return assertThrows(BadLevelException.class, () -> LayoutParser.parse("b.txt", text))
                .getMessage();
    }

    @Test
    void eachLetterIsAColourAndAllElseIsEmpty() throws BadLevelException {
        Layout layout = LayoutParser.parse("b.txt", ROW + "RKPBO...........");

        assertEquals(
                List.of(Colour.values()),
                IntStream.range(0, Field.COLUMNS)
                        .mapToObj(column -> layout.getContentsOf(1, column))
                        .flatMap(Optional::stream)
                        .toList());
        assertEquals(Optional.empty(), layout.getContentsOf(21, 15));
    }

    @Test
    void anEditorsHabitsAreOverlooked() throws BadLevelException {
        Layout layout = LayoutParser.parse("b.txt", "\uFEFFr...............  \r\n...............k\r\n\r\n");

        assertEquals(Optional.of(Colour.RED), layout.getContentsOf(0, 0));
        assertEquals(Optional.of(Colour.PINK), layout.getContentsOf(1, 15));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    RRR                 | 2:4: a row needs 16 cells, but this has 3
                    RRRRRRRRRRRRRRRRR   | 2:17: a row needs 16 cells, but this has 17
                    ""                  | 2:1: a row needs 16 cells, but this has 0
                    ..G.............    | 2:3: expected R, K, P, B, O or a dot, but found 'G'
                    .…..............    | 2:2: expected R, K, P, B, O or a dot, but found U+2026
                    " RRRRRRRRRRRRRRRR" | 2:1: expected R, K, P, B, O or a dot, but found a space; rows are not indented
                    """)
    void aBadRowIsRefusedWithItsPlaceAndCause(String row, String message) {
        assertEquals("b.txt:" + message, refusal(ROW + row + "\n" + ROW));
    }

    @Test
    void aBoardMayReachTheRowAboveTheLosingOneAndNoFurther() throws BadLevelException {
        assertEquals(
                Optional.of(Colour.RED),
                LayoutParser.parse("b.txt", ROW.repeat(20)).getContentsOf(19, 0));
        assertEquals("b.txt:21:1: a board has at most 20 rows, as the next one loses", refusal(ROW.repeat(21)));
    }

    @Test
    void aBoardNeedsABubble() {
        assertEquals("b.txt:1:1: the board has no bubbles", refusal(""));
        assertEquals("b.txt:1:1: the board has no bubbles", refusal("................"));
    }

    @ParameterizedTest
    @CsvSource({"-1, 0", "22, 0", "0, -1", "0, 16"})
    void askingForACellOffTheBoardThrows(int row, int column) throws BadLevelException {
        Layout layout = LayoutParser.parse("b.txt", ROW);

        assertThrows(IndexOutOfBoundsException.class, () -> layout.getContentsOf(row, column));
    }
}
