package mygame;

import playmark.mygame.Direction;
import playmark.mygame.SpriteId;
import playmark.skeleton.GraphObject;

/** The base of everything in the room. */
abstract class Actor extends GraphObject {
    private final StudentWorld world;

    Actor(StudentWorld world, SpriteId sprite, int x, int y) {
        super(world, sprite, x, y);
        this.world = world;
        setVisible(true);
    }

    /** Takes this actor's turn in the current tick. */
    void act() {}

    boolean blocks() {
        return false;
    }

    boolean keepsLevelOpen() {
        return false;
    }

    final StudentWorld world() {
        return world;
    }

    final boolean isAt(int x, int y) {
        return getX() == x && getY() == y;
    }

    /** Moves one square unless it is blocked, and returns whether it moved. */
    final boolean step(Direction direction) {
        int x = getX() + direction.dx();
        int y = getY() + direction.dy();
        if (world.isBlocked(x, y)) {
            return false;
        }
        moveTo(x, y);
        return true;
    }
}
