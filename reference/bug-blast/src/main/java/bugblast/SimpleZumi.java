package bugblast;

import playmark.bugblast.LevelOption;
import playmark.bugblast.SpriteId;

/** A Zumi that takes no notice of the player. */
public class SimpleZumi extends Zumi {
    private static final int POINTS = 100;

    public SimpleZumi(StudentWorld world, int x, int y) {
        super(world, SpriteId.SIMPLE_ZUMI, x, y, world.getOption(LevelOption.TICKS_PER_SIMPLE_ZUMI_MOVE));
    }

    @Override
    protected void makeMove() {
        wander();
    }

    @Override
    protected int points() {
        return POINTS;
    }
}
