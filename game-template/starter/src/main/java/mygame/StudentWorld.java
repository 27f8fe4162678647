package mygame;

import playmark.skeleton.GameStatus;
import playmark.skeleton.GameWorld;

/** Holds the actors and runs each tick. */
public class StudentWorld extends GameWorld {
    @Override
    public GameStatus init() {
        // Your code: make an actor for each piece of Level.load(this) (level.layout, level.files).
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public GameStatus move() {
        // Your code: let the player act, and then the others (player.move, guard.catch, level.finish).
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public void cleanUp() {
        // Your code: call removeFromScreen() on every actor, and forget them all.
    }
}
