package basementwarfare;

import playmark.arcade.ArcadeWorld;
import playmark.skeleton.GameStatus;

/** Holds the actors and runs each tick. It must stay your only concrete world, and be made with no arguments. */
public class StudentWorld extends ArcadeWorld {
    // Your code: private fields for the players and the other actors (design.fields).

    @Override
    public GameStatus init() {
        // Your code: read the map with Arena.load, then make the walls, crates and players (map.layout, map.errors).
        // Read the options with Options.of, and show the gauges (display.gauges).
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public GameStatus move() {
        // Your code: let each player obey its keys (player.move, player.blocked).
        // Later: the rest of "One tick" in the handout (world.order).
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public void cleanUp() {
        // Your code: call removeFromScreen() on every actor, and forget them all.
    }
}
