package bugblast;

import playmark.bugblast.LevelOption;
import playmark.bugblast.SpriteId;

/** Changes the player's limit of sprayers for a while. */
public class MoreSprayersGoodie extends Goodie {
    public MoreSprayersGoodie(StudentWorld world, int x, int y) {
        super(world, SpriteId.MORE_SPRAYERS, x, y);
    }

    @Override
    protected void takeEffect() {
        int ticks = getWorld().getOption(LevelOption.BOOSTED_SPRAYER_LIFETIME_TICKS);
        getWorld().getPlayer().grantMoreSprayers(ticks);
    }
}
