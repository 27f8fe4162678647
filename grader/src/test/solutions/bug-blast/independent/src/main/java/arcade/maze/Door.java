package arcade.maze;

import arcade.maze.grid.Cell;
import playmark.bugblast.SpriteId;

/** An exit. */
final class Door extends Piece {
    Door(MazeGame game, Cell at) {
        super(game, SpriteId.EXIT, at);
    }

    @Override
    void enter() {
        // It stays hidden until the last bug is gone.
    }

    @Override
    void play() {
        if (isVisible() && touchesHero()) {
            game().escape();
        }
    }
}
