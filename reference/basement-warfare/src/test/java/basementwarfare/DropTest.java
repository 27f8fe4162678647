package basementwarfare;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import playmark.arcade.Point;
import playmark.basementwarfare.SoundId;

class DropTest {
    private static final Point HERE = new Point(175, 75);

    private final StudentWorld world = mock(StudentWorld.class);
    private final Player player = mock(Player.class);

    private void collect(Drop drop) {
        when(world.collectorOf(drop)).thenReturn(Optional.of(player));
        drop.doSomething();
        assertFalse(drop.isAlive());
    }

    @Test
    void aDropWaitsForAPlayer() {
        Drop drop = new AmmoDrop(world, HERE);

        drop.doSomething();

        assertTrue(drop.isAlive());
    }

    @Test
    void eachKindHasItsOwnEffect() {
        collect(new AmmoDrop(world, HERE));
        verify(player).addBullets(20 /* $(ammoGain) */);
        collect(new HealthDrop(world, HERE));
        verify(player).heal(25 /* $(healthGain) */);
        collect(new ShieldDrop(world, HERE));
        verify(player).raiseShield();
        collect(new SpeedDrop(world, HERE));
        verify(player).boostSpeed();
        collect(new DamageDrop(world, HERE));
        verify(player).boostDamage();
    }

    @Test
    void thereAreNoShieldsInOvertime() {
        when(world.isOvertime()).thenReturn(true);

        collect(new ShieldDrop(world, HERE));

        verifyNoInteractions(player);
    }

    @Test
    void collectingADropMakesASound() {
        collect(new AmmoDrop(world, HERE));

        verify(world).playSound(SoundId.PICKUP);
    }
}
