package playmark.bubbleshooter;

import playmark.arcade.ArcadeObject;
import playmark.arcade.ArcadeWorld;
import playmark.skeleton.GameStatus;

/** A world that does nothing but play animations, with one unseen object to start them from. */
final class ShowWorld extends ArcadeWorld {
    final Animations animations = new Animations(this);
    final ArcadeObject model = new ArcadeObject(this, SpriteId.BUBBLE, 100, 50, 1, 1) {};

    @Override
    public GameStatus init() {
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public GameStatus move() {
        animations.advance();
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public void cleanUp() {}
}
