package bugblast;

import playmark.skeleton.GameStatus;
import playmark.skeleton.GameWorld;

/** Holds the actors and runs each tick. It must stay your only concrete world, and be made with no arguments. */
public class StudentWorld extends GameWorld {
    // Your code: private fields for the player and the other actors (design.fields).

    @Override
    public GameStatus init() {
        // Your code: read the level with Level.load, then make the bricks and the player (level.layout).
        // Later: level.files, level.missing, level.bad and level.restart.
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public GameStatus move() {
        // Your code: give the player its turn (player.move, player.blocked).
        // Later: the rest of "One tick" in the handout (status.line, world.dead, world.order).
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public void cleanUp() {
        // Your code: call removeFromScreen() on every actor, the player too, and forget them all (level.restart).
    }
}
