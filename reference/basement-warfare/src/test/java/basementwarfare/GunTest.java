package basementwarfare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import playmark.basementwarfare.GaugeId;

/** A gun knows nothing of the world, so it needs no mock. */
class GunTest {
    private static final int RELOAD_TICKS = 24 /* $(reload) */;

    private static void runDown(Gun gun, int ticks) {
        for (int i = 0; i < ticks; i++) {
            gun.tick();
        }
    }

    @Test
    void itFiresAgainOnlyOnceItHasReloaded() {
        Gun gun = new Gun(OptionalInt.of(5));
        assertTrue(gun.tryToFire());

        runDown(gun, RELOAD_TICKS - 1);
        assertFalse(gun.tryToFire());
        runDown(gun, 1);
        assertTrue(gun.tryToFire());
        assertEquals(3, gun.reading());
    }

    @Test
    void anEmptyGunFiresAgainOnceItIsRefilled() {
        Gun gun = new Gun(OptionalInt.of(1));
        gun.tryToFire();
        runDown(gun, RELOAD_TICKS);

        assertFalse(gun.tryToFire());
        gun.addBullets(20);
        assertTrue(gun.tryToFire());
    }

    @Test
    void aGunHolds99AtMost() {
        Gun gun = new Gun(OptionalInt.of(90));

        gun.addBullets(20);

        assertEquals(99, gun.reading());
    }

    @Test
    void anUnlimitedGunIsNeverEmpty() {
        Gun gun = new Gun(OptionalInt.empty());

        assertTrue(gun.tryToFire());
        assertFalse(gun.isEmpty());
        assertEquals(GaugeId.UNLIMITED, gun.reading());
    }
}
