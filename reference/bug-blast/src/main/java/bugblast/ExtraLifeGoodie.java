package bugblast;

import playmark.bugblast.SpriteId;

/** Gives one more life. */
public class ExtraLifeGoodie extends Goodie {
    public ExtraLifeGoodie(StudentWorld world, int x, int y) {
        super(world, SpriteId.EXTRA_LIFE, x, y);
    }

    @Override
    protected void takeEffect() {
        getWorld().incLives();
    }
}
