package mygame;

import playmark.mygame.SpriteId;
import playmark.skeleton.GraphObject;

/** The base of everything in the room. Give each sprite a subclass of its own (design.own-class). */
abstract class Actor extends GraphObject {
    Actor(StudentWorld world, SpriteId sprite, int x, int y) {
        super(world, sprite, x, y);
        // Your code: keep the world, and make this actor visible (level.layout).
    }

    /** Takes this actor's turn in the current tick. */
    abstract void act();
}
