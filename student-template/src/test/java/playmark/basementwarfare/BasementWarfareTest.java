package playmark.basementwarfare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.arcade.ArcadeWorld;
import playmark.arcade.Point;
import playmark.engine.Game;
import playmark.skeleton.BadLevelException;

class BasementWarfareTest {
    private final Game game = new BasementWarfare();

    private Arena inline(String drawing) throws BadLevelException {
        return MapParser.parse("a.txt", game.inlineLevel(drawing, Map.of()));
    }

    @Test
    void aDrawingIsSetIntoTheTopLeftOfAnEmptyBasement() throws BadLevelException {
        Arena arena = inline("####\n#22c\n#22\n");

        assertEquals(Tile.CRATE, arena.getContentsOf(1, 3));
        assertEquals(Tile.FLOOR, arena.getContentsOf(2, 3));
        assertEquals(Tile.WALL, arena.getContentsOf(2, 27));
        assertEquals(new Point(100, 100), arena.getStartOf(2));
    }

    @Test
    void playersThatADrawingLeavesOutWaitInTheBottomCorners() throws BadLevelException {
        assertEquals(new Point(100, 600), inline("#").getStartOf(1));
        assertEquals(new Point(1300, 600), inline("#").getStartOf(2));
    }

    @Test
    void aDrawingsFaultIsPlacedInTheDrawing() {
        BadLevelException bad = assertThrows(BadLevelException.class, () -> inline("#\n#  ?"));

        assertEquals(List.of(2, 4), List.of(bad.line(), bad.column()));
        assertEquals(
                15,
                assertThrows(BadLevelException.class, () -> inline("#\n".repeat(15)))
                        .line());
    }

    @Test
    void optionsAreTypedAndHaveDefaults() {
        ArcadeWorld world = mock(ArcadeWorld.class);
        assertEquals(new Options(true, OptionalInt.of(180), OptionalInt.of(30)), Options.of(world));

        Map.of("overtime", "False", "timer", "INF", "bullets", "99")
                .forEach((name, value) -> when(world.getOption(name)).thenReturn(Optional.of(value)));
        assertEquals(new Options(false, OptionalInt.empty(), OptionalInt.of(99)), Options.of(world));
    }

    @ParameterizedTest
    @CsvSource({"overtime, maybe", "timer, 0", "timer, 3601", "timer, 99999999999", "bullets, 100", "bulets, 5"})
    void aBadOptionIsRefusedByName(String name, String value) {
        var bad = assertThrows(IllegalArgumentException.class, () -> game.checkOptions(Map.of(name, value)));

        assertTrue(bad.getMessage().contains(name), bad.getMessage());
    }

    @Test
    void aMapSavedInTheWrongFormatIsNotPassedOver() {
        assertTrue(game.isLevelFile("Cellar.TXT"));
        assertTrue(game.isLevelFile("cellar.bmp"));
        assertFalse(game.isLevelFile("playthrough.yaml"));
        assertThrows(BadLevelException.class, () -> game.checkLevel("cellar.bmp", game.inlineLevel("#", Map.of())));
    }

    @Test
    void aCellIsNamedByRowAndColumn() {
        assertEquals(Optional.of(new Game.Centre(375, 75)), game.cell(1, 7));
        assertEquals(Optional.empty(), game.cell(0, 28));
    }

    @Test
    void theThreeTurnsLeadToTheThreeOtherHeadings() {
        assertEquals(
                List.of(Heading.RIGHT, Heading.DOWN, Heading.LEFT),
                Arrays.stream(Turn.values()).map(Heading.UP::after).toList());
    }
}
