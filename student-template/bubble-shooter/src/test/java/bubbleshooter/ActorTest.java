package bubbleshooter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import playmark.arcade.Point;
import playmark.bubbleshooter.SpriteId;

/** An example of testing one actor against a mock world. Test your real actors in the same way (tests.coverage). */
class ActorTest {
    @Test
    void anActorReadsTheClickFromItsWorldAndScoresThere() {
        StudentWorld world = mock(StudentWorld.class);
        when(world.getClick()).thenReturn(Optional.of(new Point(120.5, 300)));
        Actor jumper = new Jumper(world);

        jumper.doSomething();

        assertEquals(120.5, jumper.getX(), 0.01);
        assertEquals(300, jumper.getY(), 0.01);
        verify(world).increaseScore(10);
    }

    /** Not part of the game: it gives this example something to test before you have written an actor. */
    private static final class Jumper extends Actor {
        Jumper(StudentWorld world) {
            super(world, SpriteId.SHOT, 0, 0, 10, 10);
        }

        @Override
        public void doSomething() {
            getWorld().getClick().ifPresent(click -> {
                moveTo(click.x(), click.y());
                getWorld().increaseScore(10);
            });
        }
    }
}
