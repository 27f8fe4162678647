package bubbleshooter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.arcade.Point;
import playmark.bubbleshooter.Animations;
import playmark.bubbleshooter.Field;
import playmark.bubbleshooter.SoundId;

class CannonTest {
    private static final int MAX_TILT = 80 /* $(maxTilt) */;

    private final StudentWorld world = mock(StudentWorld.class);
    private final Shot shot = mock(Shot.class);
    private final Cannon cannon = new Cannon(world);

    @BeforeEach
    void loadTheCannon() {
        when(world.getShot()).thenReturn(shot);
    }

    private void click(Point point) {
        when(world.getPointer()).thenReturn(Optional.of(point));
        when(world.getClick()).thenReturn(Optional.of(point));
        cannon.doSomething();
    }

    @ParameterizedTest
    @CsvSource({"0, -1", "499, 1", "250, 1"})
    void aPointerBelowItGivesTheLimitOnThatSide(double x, int side) {
        when(world.getPointer()).thenReturn(Optional.of(new Point(x, 699)));

        cannon.doSomething();

        assertEquals(270 + side * MAX_TILT, cannon.getAngle(), 1e-9);
    }

    @ParameterizedTest
    @CsvSource({"350, 584.8125, 315", "150, 584.8125, 225"})
    void itPointsAtThePointer(double x, double y, double angle) {
        when(world.getPointer()).thenReturn(Optional.of(new Point(x, y)));

        cannon.doSomething();

        assertEquals(angle, cannon.getAngle(), 1e-9);
    }

    @Test
    void aClickLaunchesTheShotWithASoundAndARecoil() {
        Animations animations = mock(Animations.class);
        ShotPath path = ShotPath.trace(270, List.of());
        when(world.getAnimations()).thenReturn(animations);
        when(world.pathAt(270)).thenReturn(path);

        click(new Point(250, 100));

        verify(shot).launch(path);
        verify(world).playSound(SoundId.FIRE);
        verify(animations).recoil(cannon);
    }

    @Test
    void aFlyingShotIsNotFiredAgain() {
        when(shot.isFlying()).thenReturn(true);

        click(new Point(250, 100));

        verify(shot, never()).launch(any());
    }

    @Test
    void aClickOnTheLaunchPointFiresNothing() {
        click(Field.LAUNCH);

        verify(shot, never()).launch(any());
    }

    @Test
    void itStartsPointingUp() {
        assertEquals(270, cannon.getAngle());
    }
}
