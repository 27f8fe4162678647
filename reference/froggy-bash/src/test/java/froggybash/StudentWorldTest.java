package froggybash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import playmark.arcade.Button;
import playmark.arcade.Outcome;
import playmark.arcade.TestMatch;
import playmark.arcade.TestMatch.Seen;
import playmark.froggybash.Dice;
import playmark.froggybash.FroggyBash;
import playmark.froggybash.GaugeId;
import playmark.froggybash.Heading;
import playmark.froggybash.SpriteId;

/** Plays the real world with real actors, to test what only shows when they meet. */
class StudentWorldTest {
    private static final double TOLERANCE = 1e-9;
    private static final int SPAWN_CHANCE = 60 /* $(spawnChance) */;
    private static final String FAR_AWAY = "x=280 y=125 vx=0 vy=0 r=10";
    private static final String SMALL_AND_OVERHEAD = "x=105 y=131 vx=0 vy=0 r=4";

    private final StudentWorld world = new StudentWorld();
    private final TestMatch match = new TestMatch(new FroggyBash(), world);

    @Test
    void theUsualMatchPassesTheHandoutsCheckpoints() {
        match.start().waitTicks(10);
        Seen first = match.seen(SpriteId.FROG).get(0);
        assertEquals(215, first.x(), TOLERANCE);
        assertEquals(55, first.y(), TOLERANCE);

        match.waitTicks(1500);

        assertEquals(Optional.of(Outcome.LOST), match.outcome());
        assertEquals(OptionalInt.of(1500 - 548), match.value(GaugeId.TIME));
    }

    @Test
    void thereIsOnlyOneStreamAndItHitsOnlyOneFrog() {
        match.board(SMALL_AND_OVERHEAD, SMALL_AND_OVERHEAD).start();

        match.press(Button.L).press(Button.UP);

        assertEquals(1, match.count(SpriteId.FROG));
        assertEquals(0, match.count(SpriteId.STREAM));
    }

    @Test
    void childrenMoveOnTheTickOfTheirBirthAndKeepTheMatchGoing() {
        match.board("x=105 y=125 vx=0 vy=0 r=10").start();

        match.press(Button.L).waitTicks(1);

        assertFalse(match.isOver());
        Seen child = match.seen(SpriteId.FROG).get(0);
        assertEquals(79.75 /* $(105 - childOffset - childKick) */, child.x(), TOLERANCE);
    }

    @Test
    void shootingTheLastFrogWinsAndPausesTheMusic() {
        match.board(SMALL_AND_OVERHEAD).start();

        match.press(Button.L).waitTicks(1);

        assertEquals(Optional.of(Outcome.WON), match.outcome());
        assertFalse(world.isMusicPlaying());
    }

    @Test
    void theMatchIsLostWhenTheTimeRunsOut() {
        match.board(FAR_AWAY).start().waitTicks(1499);
        assertFalse(match.isOver());

        match.waitTicks(1);

        assertEquals(Optional.of(Outcome.LOST), match.outcome());
    }

    @Test
    void theKeyAndTheSpeakerSwitchTheMusicButAClickElsewhereDoesNot() {
        match.start().press(Button.M).click(150, 16);
        assertFalse(world.isMusicPlaying());

        match.click(288, 16);

        assertTrue(world.isMusicPlaying());
    }

    @Test
    void spicyModeAddsAFrogFromTheDiceWhenTheChanceIsLowEnough() {
        match.board(FAR_AWAY).option("spicy", "true").dice(Dice.SPAWN_CHANCE, SPAWN_CHANCE, SPAWN_CHANCE - 1);
        match.dice(Dice.SPAWN_X, 200).dice(Dice.SPAWN_HEADING, Heading.LEFT);
        match.dice(Dice.SPAWN_FALL, 30).dice(Dice.SPAWN_SIZE, 40);
        match.start().waitTicks(839);
        assertEquals(1, match.count(SpriteId.FROG));

        match.waitTicks(2);

        Seen extra = match.seen(SpriteId.FROG).get(1);
        assertEquals(198.5 /* $(200 - spawnSpeed) */, extra.x(), TOLERANCE);
        assertEquals(32.2 /* $(spawnY + spawnFall + 0.3 + gravity) */, extra.y(), TOLERANCE);
        assertEquals(14 /* $(2 * (spawnRadius + 40 / sizeDivisor)) */, extra.width(), TOLERANCE);
    }
}
