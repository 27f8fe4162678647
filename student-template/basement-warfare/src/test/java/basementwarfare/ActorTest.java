package basementwarfare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.Test;
import playmark.arcade.Button;
import playmark.basementwarfare.SoundId;
import playmark.basementwarfare.SpriteId;

/** An example of testing one actor against a mock world. Test your real actors in the same way (tests.coverage). */
class ActorTest {
    @Test
    void anActorReadsItsKeysFromItsWorldAndIsHeardThere() {
        StudentWorld world = mock(StudentWorld.class);
        when(world.isHeld(Button.W)).thenReturn(true);
        Actor jumper = new Jumper(world, 100, 200);

        jumper.doSomething();

        assertEquals(100, jumper.getX());
        assertEquals(190, jumper.getY());
        verify(world).playSound(SoundId.PICKUP);
    }

    /** Not part of the game: it gives this example something to test before you have written an actor. */
    private static final class Jumper extends Actor {
        Jumper(StudentWorld world, double x, double y) {
            super(world, SpriteId.PLAYER_1, x, y, 42);
        }

        @Override
        public void doSomething() {
            if (getWorld().isHeld(Button.W)) {
                moveTo(getX(), getY() - 10);
                getWorld().playSound(SoundId.PICKUP);
            }
        }
    }
}
