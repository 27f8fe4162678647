package basementwarfare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.mockito.ArgumentCaptor;
import playmark.arcade.Point;
import playmark.basementwarfare.Dice;
import playmark.basementwarfare.SoundId;
import playmark.basementwarfare.SpriteId;

class CrateTest {
    private static final int FIRST_HEALTH_ROLL = 40 /* $(firstHealthRoll) */;
    private static final int FIRST_DAMAGE_ROLL = 85 /* $(firstDamageRoll) */;
    private static final int FIRST_EMPTY_ROLL = 90 /* $(firstEmptyRoll) */;

    private final StudentWorld world = mock(StudentWorld.class);
    private final Crate crate = new Crate(world, new Point(175, 75));

    @Test
    void theSecondHitBreaksItAndItMayBeEmpty() {
        when(world.roll(Dice.DROP, crate)).thenReturn(FIRST_EMPTY_ROLL);

        crate.takeHit(50);
        assertTrue(crate.isAlive());
        crate.takeHit(50);
        assertFalse(crate.isAlive());
        verify(world, never()).addDrop(any());
    }

    static List<Arguments> rolls() {
        return List.of(
                Arguments.of(FIRST_HEALTH_ROLL - 1, SpriteId.AMMO_DROP),
                Arguments.of(FIRST_HEALTH_ROLL, SpriteId.HEALTH_DROP),
                Arguments.of(55, SpriteId.SHIELD_DROP),
                Arguments.of(70, SpriteId.SPEED_DROP),
                Arguments.of(FIRST_DAMAGE_ROLL - 1, SpriteId.SPEED_DROP),
                Arguments.of(FIRST_DAMAGE_ROLL, SpriteId.DAMAGE_DROP),
                Arguments.of(FIRST_EMPTY_ROLL - 1, SpriteId.DAMAGE_DROP));
    }

    @ParameterizedTest
    @MethodSource("rolls")
    void theRollChoosesTheDrop(int roll, SpriteId sprite) {
        when(world.roll(Dice.DROP, crate)).thenReturn(roll);

        crate.takeHit(100);

        ArgumentCaptor<Drop> drop = ArgumentCaptor.forClass(Drop.class);
        verify(world).addDrop(drop.capture());
        assertEquals(sprite, drop.getValue().getSprite());
        assertEquals(crate.getCentre(), drop.getValue().getCentre());
    }

    @Test
    void itBreaksWithASoundAtExactly80Damage() {
        when(world.roll(Dice.DROP, crate)).thenReturn(FIRST_EMPTY_ROLL);

        crate.takeHit(79);
        verify(world, never()).playSound(any());
        crate.takeHit(1);
        verify(world).playSound(SoundId.CRATE_BREAK);
    }
}
