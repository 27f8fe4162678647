package bugblast;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import playmark.bugblast.SpriteId;
import playmark.skeleton.Key;

/** An example of testing one actor against a mock world. Test your real actors in the same way (tests.coverage). */
class ActorTest {
    @Test
    void anActorReadsItsKeyFromItsWorldAndScoresThere() {
        StudentWorld world = mock(StudentWorld.class);
        when(world.getKey()).thenReturn(Optional.of(Key.UP));
        Actor climber = new Climber(world, 3, 4);

        climber.doSomething();

        assertEquals(3, climber.getX());
        assertEquals(5, climber.getY());
        verify(world).increaseScore(10);
    }

    /** Not part of the game: it gives this example something to test before you have written an actor. */
    private static final class Climber extends Actor {
        Climber(StudentWorld world, int x, int y) {
            super(world, SpriteId.PLAYER, x, y);
        }

        @Override
        public void doSomething() {
            if (getWorld().getKey().equals(Optional.of(Key.UP))) {
                moveTo(getX(), getY() + 1);
                getWorld().increaseScore(10);
            }
        }
    }
}
