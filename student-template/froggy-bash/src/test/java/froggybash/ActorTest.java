package froggybash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.Test;
import playmark.arcade.Button;
import playmark.froggybash.SpriteId;

/** An example of testing one actor against a mock world. Test your real actors in the same way (tests.coverage). */
class ActorTest {
    @Test
    void anActorAsksItsWorldWhichKeysAreDown() {
        StudentWorld world = mock(StudentWorld.class);
        when(world.isHeld(Button.UP)).thenReturn(true);
        Actor balloon = new Balloon(world, 40, 100);

        balloon.doSomething();

        assertEquals(40, balloon.getX(), 0.01);
        assertEquals(99.7, balloon.getY(), 0.01);
    }

    /** Not part of the game: it gives this example something to test before you have written an actor. */
    private static final class Balloon extends Actor {
        Balloon(StudentWorld world, double x, double y) {
            super(world, SpriteId.FROG, x, y, 8, 8);
        }

        @Override
        public void doSomething() {
            if (getWorld().isHeld(Button.UP)) {
                moveTo(getX(), getY() - 0.3);
            }
        }
    }
}
