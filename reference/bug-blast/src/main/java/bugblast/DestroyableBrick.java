package bugblast;

import playmark.bugblast.SpriteId;

/** A brick that spray destroys, and that a player with walk-through can enter. */
public class DestroyableBrick extends Brick {
    public DestroyableBrick(StudentWorld world, int x, int y) {
        super(world, SpriteId.DESTROYABLE_BRICK, x, y);
    }

    @Override
    public boolean blocksPlayer(boolean walkThrough) {
        return !walkThrough;
    }

    @Override
    public void onSprayed() {
        die();
    }
}
