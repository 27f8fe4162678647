package playmark.bubbleshooter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import playmark.arcade.TestMatch;
import playmark.arcade.TestMatch.Seen;

class AnimationsTest {
    private final ShowWorld world = new ShowWorld();
    private final TestMatch match = new TestMatch(new BubbleShooter(), world).start();

    /** Checks that a decoration lasts exactly so many ticks, and gives its last picture. */
    private Seen lastPicture(Decoration sprite, int ticks) {
        Seen last = match.waitTicks(ticks).seen(sprite).get(0);
        assertEquals(0, match.waitTicks(1).count(sprite));
        return last;
    }

    @Test
    void aPoppedBubbleShrinksInPlaceForTwelveTicks() {
        world.animations.pop(world.model, Colour.PINK);

        Seen last = lastPicture(Decoration.POPPING, 12);

        assertEquals(Field.DIAMETER / 12, last.width(), 1e-9);
        assertEquals(50, last.y());
        assertEquals("pink", last.variant());
    }

    @Test
    void aDroppedBubbleFallsOffTheFieldInThirtyTicks() {
        world.animations.fall(world.model, Colour.BLUE);

        Seen last = lastPicture(Decoration.FALLING, 30);

        assertTrue(last.y() > Field.HEIGHT + Field.DIAMETER / 2);
        assertEquals(100, last.x());
    }

    @Test
    void theRecoilTurnsWithTheCannonForSixTicks() {
        world.animations.recoil(world.model);
        world.model.setAngle(200);

        Seen last = lastPicture(Decoration.RECOIL, 6);

        assertEquals(200, last.angle());
        assertTrue(last.width() < Field.CANNON_SIZE);
    }
}
