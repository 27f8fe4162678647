package bugblast;

import playmark.bugblast.Direction;
import playmark.bugblast.SoundId;
import playmark.bugblast.SpriteId;

/** What the player drops. When its fuse runs out, it becomes a cross of spray. */
public class BugSprayer extends TimedLifetimeActor {
    private static final int FUSE = 40;
    private static final int REACH = 2;

    public BugSprayer(StudentWorld world, int x, int y) {
        super(world, SpriteId.SPRAYER, x, y, FUSE);
    }

    /** A sprayer only waits. */
    @Override
    protected void act() {}

    @Override
    protected void expire() {
        super.expire();
        getWorld().playSound(SoundId.SPRAY);
        makeSpray(getX(), getY());
        for (Direction direction : Direction.values()) {
            makeArm(direction);
        }
    }

    private void makeArm(Direction direction) {
        for (int distance = 1; distance <= REACH; distance++) {
            int x = getX() + distance * direction.dx();
            int y = getY() + distance * direction.dy();
            if (!getWorld().isSprayProofAt(x, y)) {
                makeSpray(x, y);
            }
            if (getWorld().shieldsSquaresBehindAt(x, y)) {
                return;
            }
        }
    }

    private void makeSpray(int x, int y) {
        getWorld().addActor(new BugSpray(getWorld(), x, y));
    }

    @Override
    public void onSprayed() {
        expireOnNextTurn();
    }

    @Override
    public boolean blocksZumi() {
        return true;
    }

    @Override
    public boolean preventsDropping() {
        return true;
    }

    @Override
    public boolean countsAsSprayer() {
        return true;
    }
}
