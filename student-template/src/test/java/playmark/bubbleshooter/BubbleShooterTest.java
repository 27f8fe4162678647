package playmark.bubbleshooter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import playmark.arcade.TestMatch;
import playmark.engine.Game;
import playmark.skeleton.BadLevelException;
import playmark.stage.Ids;

class BubbleShooterTest {
    private final Game game = new BubbleShooter();
    private final ShowWorld world = new ShowWorld();

    @Test
    void onlyTheSpritesThatStudentsDrawAreGraded() {
        List<String> graded =
                game.gradedSprites().stream().map(Game.Look::id).sorted().toList();

        assertEquals(Ids.all(SpriteId.values()).stream().sorted().toList(), graded);
    }

    @Test
    void theArtDrawsEverySpriteAndMakesEverySound() {
        String art = game.art();

        game.sprites().forEach(look -> assertTrue(art.contains("sprites." + look.id() + " ="), look.id()));
        game.sounds().forEach(sound -> assertTrue(art.contains(sound + ":"), sound));
    }

    @Test
    void oddRowsOfCellsAreShiftedRight() {
        assertEquals(Optional.of(new Game.Centre(15.1875, 15.1875)), game.cell(0, 0));
        assertEquals(Optional.of(new Game.Centre(486, 653.0625)), game.cell(21, 15));
        assertEquals(Optional.empty(), game.cell(22, 0));
        assertEquals(Optional.empty(), game.cell(0, 16));
    }

    @Test
    void aMatchWithNothingChosenHasNoLayoutAndPopsFours() throws BadLevelException {
        new TestMatch(game, world).start();

        assertEquals(Optional.empty(), Layout.load(world));
        assertEquals(4, Options.of(world).minCluster());
    }

    @Test
    void theChosenBoardAndGroupSizeReachTheWorld() throws BadLevelException {
        new TestMatch(game, world)
                .board("O...............")
                .option("minCluster", "3")
                .start();

        assertEquals(
                Optional.of(Colour.ORANGE), Layout.load(world).orElseThrow().getContentsOf(0, 0));
        assertEquals(3, Options.of(world).minCluster());
    }

    @Test
    void otherOptionsAndValuesAreRefused() {
        assertEquals("minCluster must be 3 or 4, but is '5'", refusal("minCluster", "5"));
        assertEquals("unknown option 'speed'; expected one of: minCluster", refusal("speed", "3"));
    }

    private String refusal(String name, String value) {
        return assertThrows(IllegalArgumentException.class, () -> game.checkOptions(Map.of(name, value)))
                .getMessage();
    }
}
