package cellar.piece;

import cellar.core.Box;
import playmark.basementwarfare.SpriteId;

/** A piece that fills a cell and stops whatever moves. */
abstract class Solid extends Piece {
    Solid(Scene scene, SpriteId sprite, Box cell) {
        super(scene, sprite, cell);
    }

    /** Takes a bullet. */
    abstract void absorb(int damage);
}
