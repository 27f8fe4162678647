package cellar.piece;

import cellar.core.Box;
import playmark.basementwarfare.SpriteId;

/** A cell of wall. */
final class Masonry extends Solid {
    Masonry(Scene scene, Box cell) {
        super(scene, SpriteId.WALL, cell);
    }

    @Override
    void absorb(int damage) {
        // Walls are never harmed.
    }
}
