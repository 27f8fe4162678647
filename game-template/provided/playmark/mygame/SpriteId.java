package playmark.mygame;

import playmark.skeleton.Sprite;

/** The sprites. A new one also needs a line in {@link Description#sprites} and a drawing in art.js. */
public enum SpriteId implements Sprite {
    WALL,
    COIN,
    GUARD,
    PLAYER
}
