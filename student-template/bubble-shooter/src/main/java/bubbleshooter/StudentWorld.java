package bubbleshooter;

import playmark.arcade.ArcadeWorld;
import playmark.skeleton.GameStatus;

/** Plays one match. It must stay your only concrete world, and be made with no arguments. */
public class StudentWorld extends ArcadeWorld {
    // Your code: private fields for the bubbles, the cannon, the shot and the guide (design.fields).

    @Override
    public GameStatus init() {
        // Your code: hang the bubbles that Layout.load gives (board.layout), or random ones (board.random).
        // Then make the cannon and its first shot (cannon.start, shot.load).
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public GameStatus move() {
        // Your code: turn the cannon towards getPointer() (cannon.aim, cannon.limit).
        // Later: the rest of "One tick" in the handout.
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public void cleanUp() {
        // This may stay empty: the next match gets a new world and a new screen.
    }
}
