package bugblast;

import playmark.bugblast.SpriteId;

/** A brick that nothing enters. The maze's border is made of these, so nothing else has to check for the edge. */
public class PermanentBrick extends Brick {
    public PermanentBrick(StudentWorld world, int x, int y) {
        super(world, SpriteId.PERMANENT_BRICK, x, y);
    }

    @Override
    public boolean blocksPlayer(boolean walkThrough) {
        return true;
    }

    @Override
    public boolean isSprayProof() {
        return true;
    }
}
