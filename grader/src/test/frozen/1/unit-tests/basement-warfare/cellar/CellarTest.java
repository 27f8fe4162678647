package cellar;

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
import playmark.arcade.Point;
import playmark.arcade.TestMatch;
import playmark.basementwarfare.Arena;
import playmark.basementwarfare.BasementWarfare;
import playmark.basementwarfare.GaugeId;
import playmark.basementwarfare.Options;
import playmark.basementwarfare.SoundId;
import playmark.basementwarfare.SpriteId;

class CellarTest {

    @Test
    void aShotCostsABullet() {
        TestMatch match = new TestMatch(new BasementWarfare(), new CellarDuel())
                .board("######", "#11  #", "#11  #")
                .option("bullets", "2")
                .start()
                .press(Button.SPACE);
        assertEquals(1, match.value(GaugeId.AMMO_1).getAsInt());
        assertEquals(1, match.count(SpriteId.BULLET));
        assertEquals(1, match.timesPlayed(SoundId.FIRE));
        assertEquals(new Point(125, 75), Arena.centreOf(1, 2));
    }

    @Test
    void aSpySeesTheMapRead() {
        CellarDuel world = spy(new CellarDuel());
        new TestMatch(new BasementWarfare(), world).board("####", "#11", "#11").start();
        verify(world).readGameFile("default.txt");
    }

    @Test
    void aMockWorldGivesOptions() {
        ArcadeWorld world = mock(ArcadeWorld.class);
        when(world.getOption("bullets")).thenReturn(Optional.of("7"));
        assertTrue(Options.of(world).overtime());
        assertEquals(7, Options.of(world).bullets().getAsInt());
    }
}
