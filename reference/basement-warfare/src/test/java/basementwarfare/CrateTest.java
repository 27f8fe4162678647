package basementwarfare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mockito.ArgumentCaptor;
import playmark.arcade.Point;
import playmark.basementwarfare.Dice;
import playmark.basementwarfare.SoundId;
import playmark.basementwarfare.SpriteId;

class CrateTest {
    private final StudentWorld world = mock(StudentWorld.class);
    private final Crate crate = new Crate(world, new Point(175, 75));

    @Test
    void theSecondHitBreaksItAndItMayBeEmpty() {
        when(world.roll(Dice.DROP, crate)).thenReturn(90);

        crate.takeHit(50);
        assertTrue(crate.isAlive());
        crate.takeHit(50);
        assertFalse(crate.isAlive());
        verify(world, never()).addDrop(any());
    }

    @ParameterizedTest
    @CsvSource({
        "39, AMMO_DROP",
        "40, HEALTH_DROP",
        "55, SHIELD_DROP",
        "70, SPEED_DROP",
        "84, SPEED_DROP",
        "85, DAMAGE_DROP",
        "89, DAMAGE_DROP"
    })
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
        when(world.roll(Dice.DROP, crate)).thenReturn(90);

        crate.takeHit(79);
        verify(world, never()).playSound(any());
        crate.takeHit(1);
        verify(world).playSound(SoundId.CRATE_BREAK);
    }
}
