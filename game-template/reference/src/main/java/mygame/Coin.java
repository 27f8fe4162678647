package mygame;

import playmark.mygame.SoundId;
import playmark.mygame.SpriteId;

final class Coin extends Actor {
    private static final int POINTS = 10;

    Coin(StudentWorld world, int x, int y) {
        super(world, SpriteId.COIN, x, y);
    }

    @Override
    void act() {
        if (isVisible() && world().touchesPlayer(this)) {
            removeFromScreen();
            world().playSound(SoundId.GOT_COIN);
            world().increaseScore(POINTS);
        }
    }

    @Override
    boolean keepsLevelOpen() {
        return isVisible();
    }
}
