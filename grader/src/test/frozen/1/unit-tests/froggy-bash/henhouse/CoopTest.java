package henhouse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.spy;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import playmark.arcade.ArcadeWorld;
import playmark.arcade.Button;
import playmark.arcade.Outcome;
import playmark.arcade.TestMatch;
import playmark.froggybash.FroggyBash;
import playmark.froggybash.GaugeId;
import playmark.froggybash.Options;
import playmark.froggybash.SoundId;
import playmark.froggybash.SpriteId;

class CoopTest {

    @Test
    void theLastHitWins() {
        TestMatch match = new TestMatch(new FroggyBash(), new Coop())
                .board("x=108 y=131 vx=0 vy=0 r=4")
                .option("spicy", "false")
                .start()
                .hold(Button.D)
                .waitTicks(2)
                .release(Button.D);
        assertEquals(108.1, match.seen(SpriteId.PLAYER).get(0).x(), 0.01);
        assertEquals(1498, match.value(GaugeId.TIME).getAsInt());
        assertTrue(match.press(Button.L).waitTicks(3).isOver());
        assertEquals(Optional.of(Outcome.WON), match.outcome());
    }

    @Test
    void aSpyHearsTheMusicStart() {
        Coop world = spy(new Coop());
        new TestMatch(new FroggyBash(), world).start();
        verify(world).playMusic(SoundId.THEME);
    }

    @Test
    void aMockWorldIsSpicy() {
        ArcadeWorld world = mock(ArcadeWorld.class);
        when(world.getOption("spicy")).thenReturn(Optional.of("true"));
        assertTrue(Options.of(world).spicy());
    }
}
