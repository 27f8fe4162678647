package basementwarfare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import playmark.arcade.Button;
import playmark.arcade.Point;
import playmark.basementwarfare.GaugeId;
import playmark.basementwarfare.SoundId;

class PlayerTest {
    private static final int RELOAD_TICKS = 24 /* $(reload) */;
    private static final int UNTARGETABLE_TICKS = 120 /* $(untargetable) */;
    private static final int DAMAGE = 50 /* $(damage) */;
    private static final int BONUS_DAMAGE = 100 /* $(bonusDamage) */;
    private static final int DAMAGE_BONUS_TICKS = 600 /* $(damageTicks) */;
    private static final int BONUS_STEP = 6 /* $(floor(bonusSpeed * straightFactor + 0.5)) */;
    private static final int SPEED_BONUS_TICKS = 600 /* $(speedTicks) */;

    private final StudentWorld world = mock(StudentWorld.class);
    private final Player player = new Player(world, Side.ONE, new Point(100, 100), new Gun(OptionalInt.of(30)));

    private void hold(Button... buttons) {
        for (Button button : buttons) {
            when(world.isHeld(button)).thenReturn(true);
        }
    }

    private void play(int ticks) {
        for (int i = 0; i < ticks; i++) {
            player.doSomething();
        }
        player.display();
    }

    @Test
    void aStraightStepIs4AndTurnsThePlayer() {
        hold(Button.S);
        play(1);

        assertEquals(new Point(100, 104), player.getCentre());
        assertEquals(90, player.getAngle());
    }

    @Test
    void upAndLeftWinOverTheirOpposites() {
        hold(Button.W, Button.S, Button.A, Button.D);
        play(1);

        assertEquals(new Point(97, 97), player.getCentre());
    }

    @Test
    void aBlockedPlayerTurnsButStaysPut() {
        when(world.isBlocked(player, -4, 0)).thenReturn(true);
        hold(Button.A);
        play(1);

        assertEquals(new Point(100, 100), player.getCentre());
        assertEquals(180, player.getAngle());
    }

    @Test
    void theLockKeepsTheFacingUntilItIsPressedAgain() {
        when(world.wasPressed(Button.Q)).thenReturn(true, false, true);
        hold(Button.S);

        play(2);
        assertEquals(0, player.getAngle());
        play(1);
        assertEquals(90, player.getAngle());
    }

    @Test
    void pressesDuringTheReloadFireNothing() {
        when(world.wasPressed(Button.SPACE)).thenReturn(true);
        play(RELOAD_TICKS);

        verify(world).addBullet(any());
    }

    @Test
    void aHitProtectsUntilItsCountdownEnds() {
        player.takeHit(15);
        play(UNTARGETABLE_TICKS - 1);
        player.takeHit(15);
        assertEquals(85, player.getHealth());

        play(1);
        player.takeHit(100);
        assertTrue(player.isDefeated());
    }

    @Test
    void aShieldTakesTheHit() {
        player.raiseShield();
        player.takeHit(50);

        assertEquals(100, player.getHealth());
        verify(world).playSound(SoundId.SHIELD_BLOCK);
        verify(world, never()).playSound(SoundId.HURT);
    }

    @Test
    void bonusesRefreshAndDoNotStack() {
        player.boostDamage();
        play(100);
        player.boostDamage();

        play(DAMAGE_BONUS_TICKS - 1);
        assertEquals(BONUS_DAMAGE, player.getDamage());
        play(1);
        assertEquals(DAMAGE, player.getDamage());
    }

    @Test
    void aShotMakesASoundAndEmptiesAGunWithOneBullet() {
        Player shooter = new Player(world, Side.ONE, new Point(100, 100), new Gun(OptionalInt.of(1)));
        when(world.wasPressed(Button.SPACE)).thenReturn(true);
        assertFalse(shooter.isOutOfBullets());

        shooter.doSomething();

        assertTrue(shooter.isOutOfBullets());
        verify(world).playSound(SoundId.FIRE);
    }

    @Test
    void aHitCostsHealthAndMakesASound() {
        player.takeHit(15);
        player.display();

        verify(world).show(GaugeId.HEALTH_1, 85);
        verify(world).playSound(SoundId.HURT);
    }

    @Test
    void theGaugesShowWhatWasCollected() {
        player.heal(25);
        player.addBullets(20);
        player.raiseShield();
        player.display();

        verify(world).show(GaugeId.HEALTH_1, 125);
        verify(world).show(GaugeId.AMMO_1, 50);
        verify(world).show(GaugeId.SHIELD_1, 1);
    }

    @Test
    void theSpeedBonusLengthensAStepUntilItEnds() {
        player.boostSpeed();
        play(SPEED_BONUS_TICKS - 2);
        hold(Button.D);

        play(1);
        assertEquals(100 + BONUS_STEP, player.getX());
        play(1);
        assertEquals(100 + BONUS_STEP + 4, player.getX());
    }

    @Test
    void overtimeTakesTheShieldAndGivesUnlimitedBullets() {
        player.raiseShield();

        player.onOvertime();
        player.display();

        verify(world).show(GaugeId.SHIELD_1, 0);
        verify(world).show(GaugeId.AMMO_1, GaugeId.UNLIMITED);
    }

    @Test
    void overtimeEndsTheProtectionOfAnEarlierHit() {
        player.takeHit(15);
        when(world.isOvertime()).thenReturn(true);

        player.onOvertime();
        player.takeHit(15);

        assertTrue(player.isDefeated());
    }
}
