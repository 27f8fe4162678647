package arcade.maze;

import arcade.maze.grid.Cell;
import playmark.bugblast.SpriteId;

/** A permanent brick, and the parent of the destroyable one. */
class Wall extends Piece {
    Wall(MazeGame game, Cell at) {
        super(game, SpriteId.PERMANENT_BRICK, at, Trait.MASONRY, Trait.UNBREAKABLE);
    }

    private Wall(MazeGame game, SpriteId sprite, Cell at) {
        super(game, sprite, at, Trait.MASONRY);
    }

    @Override
    void play() {
        // Bricks do nothing.
    }

    /** A brick that spray destroys. */
    static final class Crumbly extends Wall {
        Crumbly(MazeGame game, Cell at) {
            super(game, SpriteId.DESTROYABLE_BRICK, at);
        }

        @Override
        void poison() {
            retire();
        }
    }
}
