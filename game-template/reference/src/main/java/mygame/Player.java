package mygame;

import java.util.Map;
import playmark.mygame.Direction;
import playmark.mygame.SpriteId;
import playmark.skeleton.Key;

final class Player extends Actor {
    private static final Map<Key, Direction> ARROWS = Map.of(
            Key.LEFT, Direction.LEFT, Key.RIGHT, Direction.RIGHT, Key.UP, Direction.UP, Key.DOWN, Direction.DOWN);

    Player(StudentWorld world, int x, int y) {
        super(world, SpriteId.PLAYER, x, y);
    }

    @Override
    void act() {
        world().getKey().map(ARROWS::get).ifPresent(this::step);
    }
}
