package basementwarfare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import playmark.arcade.Button;
import playmark.arcade.Outcome;
import playmark.arcade.TestMatch;
import playmark.basementwarfare.BasementWarfare;
import playmark.basementwarfare.Dice;
import playmark.basementwarfare.GaugeId;
import playmark.basementwarfare.Heading;
import playmark.basementwarfare.SoundId;
import playmark.basementwarfare.SpriteId;
import playmark.skeleton.GameStatus;

/** Plays the real world, for all that takes more than one actor. */
class StudentWorldTest {
    private static final int RELOAD_TICKS = 24 /* $(reload) */;
    private static final int UNTARGETABLE_TICKS = 120 /* $(untargetable) */;
    private static final int HEALTH_ROLL = 40 /* $(firstHealthRoll) */;
    private static final int HEALTH_GAIN = 25 /* $(healthGain) */;
    private static final int BITE = 15 /* $(bite) */;

    private final TestMatch match = new TestMatch(new BasementWarfare(), new StudentWorld());

    /** The players are two cells apart, and turn to face each other on tick 1. */
    private TestMatch duel() {
        return match.board("#####", "#1122", "#1122").start().press(Button.LEFT);
    }

    @Test
    void aMissingMapIsReported() {
        assertEquals(GameStatus.NO_FIRST_LEVEL, match.start().status());
    }

    @Test
    void aBadMapIsReported() {
        assertEquals(
                GameStatus.LEVEL_ERROR,
                match.file("default.txt", "no map").start().status());
    }

    @Test
    void aWallStopsAPlayerWithoutClosingTheGap() {
        match.board("###", "#11", "#11").start().hold(Button.A).waitTicks(10);

        assertEquals(72, match.seen(SpriteId.PLAYER_1).get(0).x());
    }

    @Test
    void aShotAlongASeamBreaksBothCratesAndTheirDropsCanBeCollected() {
        match.board("####", "#11c", "#11c").dice(Dice.DROP, HEALTH_ROLL).start();

        match.press(Button.SPACE).waitTicks(RELOAD_TICKS - 1);
        match.press(Button.SPACE).waitTicks(1);
        assertEquals(2, match.count(SpriteId.HEALTH_DROP));

        match.hold(Button.D).waitTicks(10);
        assertEquals(OptionalInt.of(100 + 2 * HEALTH_GAIN), match.value(GaugeId.HEALTH_1));
    }

    @Test
    void aMouseBites() {
        match.board("####", "#11m", "#11").dice(Dice.HEADING, Heading.LEFT).dice(Dice.WHIM, 1);

        match.start().waitTicks(15);

        assertEquals(OptionalInt.of(100 - BITE), match.value(GaugeId.HEALTH_1));
    }

    @Test
    void twoHitsWin() {
        duel().press(Button.ENTER).waitTicks(UNTARGETABLE_TICKS + 5);
        match.press(Button.ENTER).waitTicks(5);

        assertEquals(Optional.of(Outcome.PLAYER_2_WON), match.outcome());
    }

    @Test
    void twoDeathsInOneTickAreADraw() {
        duel().press(Button.SPACE, Button.ENTER).waitTicks(UNTARGETABLE_TICKS + 5);
        match.press(Button.SPACE, Button.ENTER).waitTicks(5);

        assertEquals(Optional.of(Outcome.DRAW), match.outcome());
    }

    @Test
    void theHealthierPlayerWinsOnTheLastTickOfTheTimer() {
        match.option("timer", "1");

        duel().press(Button.SPACE).waitTicks(57);
        assertFalse(match.isOver());

        assertEquals(Optional.of(Outcome.PLAYER_1_WON), match.waitTicks(1).outcome());
    }

    @Test
    void emptyGunsDrawOnceTheLastBulletHasLanded() {
        match.option("bullets", "1").option("overtime", "false").option("timer", "inf");

        duel().press(Button.SPACE, Button.ENTER);
        assertFalse(match.isOver());

        assertEquals(Optional.of(Outcome.DRAW), match.waitTicks(5).outcome());
    }

    @Test
    void overtimeRemovesTheMiceAndItsFirstHitWins() {
        match.option("timer", "1")
                .board("#######", "#1122#m#", "#1122##")
                .start()
                .waitTicks(60);
        assertEquals(OptionalInt.of(1), match.value(GaugeId.OVERTIME));
        assertEquals(0, match.count(SpriteId.MOUSE));

        match.press(Button.SPACE).waitTicks(5);

        assertEquals(Optional.of(Outcome.PLAYER_1_WON), match.outcome());
    }

    @Test
    void theGaugesAreSetBeforeTheFirstTick() {
        match.board("###", "#11", "#11").start();

        assertEquals(GameStatus.CONTINUE_GAME, match.status());
        assertEquals(OptionalInt.of(100), match.value(GaugeId.HEALTH_2));
        assertEquals(OptionalInt.of(30), match.value(GaugeId.AMMO_2));
        assertEquals(OptionalInt.of(180), match.value(GaugeId.TIME));
    }

    @Test
    void aShotCracksACrateAndTheBulletIsGone() {
        match.board("####", "#11c", "#11c").start();
        assertEquals("intact", match.seen(SpriteId.CRATE).get(0).variant());

        match.press(Button.SPACE).waitTicks(1);

        assertEquals("cracked", match.seen(SpriteId.CRATE).get(0).variant());
        assertEquals(0, match.count(SpriteId.BULLET));
    }

    @Test
    void onlyThePlayerWhoWasHitLooksUntargetable() {
        duel().press(Button.SPACE).waitTicks(5);

        assertEquals("normal", match.seen(SpriteId.PLAYER_1).get(0).variant());
        assertEquals("untargetable", match.seen(SpriteId.PLAYER_2).get(0).variant());
    }

    @Test
    void aMouseBitesNobodyFromAfar() {
        match.board("######", "#11#m#", "#11###").start().waitTicks(1);

        assertEquals(0, match.timesPlayed(SoundId.HURT));
    }

    @Test
    void overtimeIsAnnouncedOnce() {
        match.option("timer", "1");

        duel().waitTicks(70);

        assertEquals(1, match.timesPlayed(SoundId.OVERTIME));
    }
}
