package froggybash;

import playmark.arcade.ArcadeWorld;
import playmark.skeleton.GameStatus;

/** Holds the actors and runs one match. It must stay your only concrete world, and be made with no arguments. */
public class StudentWorld extends ArcadeWorld {
    // Your code: private fields for the player, the stream and the frogs (design.fields).

    @Override
    public GameStatus init() {
        // Your code: make the player (player.layout).
        // Later: the frogs of StartingFrog.loadAll(this) (frog.layout), time.count and music.start.
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public GameStatus move() {
        // Your code: give the player its turn (player.walk, player.walls).
        // Later: the rest of "One tick" in the handout (world.order).
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public void cleanUp() {
        // Your code: call removeFromScreen() on every actor.
    }
}
