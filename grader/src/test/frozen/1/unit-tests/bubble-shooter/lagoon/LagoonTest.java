package lagoon;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.spy;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import playmark.arcade.TestMatch;
import playmark.bubbleshooter.BubbleShooter;
import playmark.bubbleshooter.Colour;
import playmark.bubbleshooter.Dice;
import playmark.bubbleshooter.Field;
import playmark.bubbleshooter.Layout;
import playmark.bubbleshooter.SoundId;
import playmark.bubbleshooter.SpriteId;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.GameWorld;

class LagoonTest {

    @Test
    void aShotPopsItsColour() {
        TestMatch match = new TestMatch(new BubbleShooter(), new Lagoon())
                .board("B.....RRRRR.....")
                .dice(Dice.AMMO, Colour.RED)
                .start()
                .point(10, 10)
                .click(Field.LAUNCH.x(), 100)
                .waitTicks(60);
        assertEquals(1, match.count(SpriteId.BUBBLE));
        assertEquals("blue", match.seen(SpriteId.BUBBLE).get(0).variant());
        assertEquals(1, match.timesPlayed(SoundId.FIRE));
    }

    @Test
    void aSpyHearsTheMusicStart() {
        Lagoon world = spy(new Lagoon());
        new TestMatch(new BubbleShooter(), world).start();
        verify(world).playMusic(SoundId.THEME);
    }

    @Test
    void aMockWorldGivesALayout() throws BadLevelException {
        GameWorld world = mock(GameWorld.class);
        when(world.readGameFile("board.txt")).thenReturn(Optional.of("K..............."));
        Layout layout = Layout.load(world).orElseThrow();
        assertEquals(Optional.of(Colour.PINK), layout.getContentsOf(0, 0));
        assertTrue(layout.getContentsOf(0, 1).isEmpty());
    }
}
