package henhouse;

import playmark.arcade.ArcadeObject;
import playmark.arcade.ArcadeWorld;
import playmark.froggybash.SpriteId;

/** Anything drawn in the room. It is visible from the moment it is made. */
abstract class Piece extends ArcadeObject {
    Piece(ArcadeWorld world, SpriteId sprite, double x, double y, double width, double height) {
        super(world, sprite, x, y, width, height);
        setVisible(true);
    }

    /** Makes this piece's own motion for one tick. Collisions are settled by whoever holds it. */
    abstract void advance();

    /** Returns whether a level line, reaching equally far either side of (x, y), meets this piece's box. */
    final boolean meetsLine(double x, double y, double reach) {
        return Math.abs(x - getX()) <= reach + getWidth() / 2 && Math.abs(y - getY()) <= getHeight() / 2;
    }
}
