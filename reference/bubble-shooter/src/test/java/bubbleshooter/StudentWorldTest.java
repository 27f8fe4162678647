package bubbleshooter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import playmark.arcade.Outcome;
import playmark.arcade.TestMatch;
import playmark.bubbleshooter.BubbleShooter;
import playmark.bubbleshooter.Colour;
import playmark.bubbleshooter.Dice;
import playmark.bubbleshooter.SoundId;
import playmark.bubbleshooter.SpriteId;
import playmark.skeleton.GameStatus;

class StudentWorldTest {
    private static final int RANDOM_ROWS = 8 /* $(randomRows) */;
    private static final int TICKS_TO_CEILING = 45 /* $(ceiling(669.625 / speed)) */;
    private static final int DROP_POINTS = 100 /* $(dropPoints) */;

    private final StudentWorld world = new StudentWorld();
    private final TestMatch match = new TestMatch(new BubbleShooter(), world).dice(Dice.AMMO, Colour.RED, Colour.BLUE);

    /** Starts on a board, fires a red shot straight up, and waits for it to land. */
    private void shootAt(String... rows) {
        match.board(rows).start().click(250, 100).waitTicks(TICKS_TO_CEILING - 1);
    }

    /** Returns one row of blue bubbles above many copies of another row. */
    private static String[] belowBlue(int copies, String row) {
        List<String> rows = new ArrayList<>(List.of("BBBBBBBBBBBBBBBB"));
        rows.addAll(Collections.nCopies(copies, row));
        return rows.toArray(String[]::new);
    }

    @Test
    void withNoFileTheTopRowsAreFilled() {
        assertEquals(16 * RANDOM_ROWS, match.start().count(SpriteId.BUBBLE));
    }

    @Test
    void aBadFileIsReported() {
        assertEquals(
                GameStatus.LEVEL_ERROR, match.file("board.txt", "?").start().status());
    }

    @Test
    void theGuideHasALineForEachLegAndNoneDuringAFlight() {
        match.board("B...............").start();

        assertEquals(1, match.count(SpriteId.GUIDE));
        assertEquals(2, match.point(350, 584.8125).waitTicks(1).count(SpriteId.GUIDE));
        assertEquals(0, match.click(250, 100).count(SpriteId.GUIDE));
    }

    @Test
    void threeOfAColourStayAndTheCannonIsReloaded() {
        shootAt("B......RR.......");

        assertEquals(4, match.count(SpriteId.BUBBLE));
        assertEquals("blue", match.seen(SpriteId.SHOT).get(0).variant());
    }

    @Test
    void threeOfAColourPopIfThePlayerChoseThat() {
        match.option("minCluster", "3");

        shootAt("B......RR.......");

        assertEquals(150, world.getScore());
    }

    @Test
    void whatAPoppedGroupHeldUpDropsForMorePoints() {
        shootAt("B......RRR......", ".........O......");

        assertEquals(4 * 50 + DROP_POINTS, world.getScore());
        assertEquals(1, match.count(SpriteId.BUBBLE));
        assertEquals(1, match.timesPlayed(SoundId.POP));
    }

    @Test
    void clearingTheBoardWinsAndStopsTheMusic() {
        shootAt(".......RRR......");

        assertEquals(Optional.of(Outcome.WON), match.outcome());
        assertFalse(world.isMusicPlaying());
    }

    @Test
    void enoughPointsWinWithBubblesLeft() {
        shootAt(belowBlue(10, "RRRRRRRRRRRRRRRR"));

        assertEquals(Optional.of(Outcome.WON), match.outcome());
    }

    @Test
    void aBubbleLeftInRowTwentyLoses() {
        shootAt(belowBlue(19, ".......O........"));

        assertEquals(Optional.of(Outcome.LOST), match.outcome());
        assertEquals(1, match.timesPlayed(SoundId.LOSE));
    }

    @Test
    void aPopFromRowTwentySavesTheMatch() {
        shootAt(belowBlue(19, ".......R........"));

        assertFalse(match.isOver());
    }

    @Test
    void aMatchStartsWithMusic() {
        assertEquals(GameStatus.CONTINUE_GAME, match.start().status());
        assertTrue(world.isMusicPlaying());
    }

    @Test
    void aShotThatLandsLeavesOnlyTheNextOneInView() {
        shootAt("B...............");

        assertEquals(1, match.count(SpriteId.SHOT));
        assertEquals(GameStatus.CONTINUE_GAME, match.status());
    }

    @Test
    void exactly8000PointsWinWithASound() {
        String[] rows = belowBlue(10, "RRRRRRRRRRRRRRRR");
        rows[10] = ".RRRRRRRRRRRRRRR";

        shootAt(rows);

        assertEquals(8000, world.getScore());
        assertEquals(GameStatus.FINISHED_LEVEL, match.status());
        assertEquals(1, match.timesPlayed(SoundId.WIN));
    }
}
