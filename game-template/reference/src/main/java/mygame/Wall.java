package mygame;

import playmark.mygame.SpriteId;

final class Wall extends Actor {
    Wall(StudentWorld world, int x, int y) {
        super(world, SpriteId.WALL, x, y);
    }

    @Override
    boolean blocks() {
        return true;
    }
}
