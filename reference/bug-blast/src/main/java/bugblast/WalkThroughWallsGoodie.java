package bugblast;

import playmark.bugblast.LevelOption;
import playmark.bugblast.SpriteId;

/** Lets the player walk through destroyable bricks for a while. */
public class WalkThroughWallsGoodie extends Goodie {
    public WalkThroughWallsGoodie(StudentWorld world, int x, int y) {
        super(world, SpriteId.WALK_THROUGH, x, y);
    }

    @Override
    protected void takeEffect() {
        int ticks = getWorld().getOption(LevelOption.WALK_THRU_LIFETIME_TICKS);
        getWorld().getPlayer().grantWalkThrough(ticks);
    }
}
