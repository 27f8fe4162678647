package bugblast;

import playmark.bugblast.Direction;
import playmark.bugblast.LevelOption;
import playmark.bugblast.SpriteId;
import playmark.skeleton.Key;

/** The actor that the keys control. Each life gets a new one, so its powers need no resetting. */
public class Player extends Actor {
    private static final int USUAL_SPRAYER_LIMIT = 2;

    private int walkThroughTicks;
    private int moreSprayersTicks;

    public Player(StudentWorld world, int x, int y) {
        super(world, SpriteId.PLAYER, x, y);
    }

    @Override
    public void doSomething() {
        // The player can stand on a blocked square only if walk-through ran out inside a brick.
        if (getWorld().hasEnemyAt(getX(), getY()) || isBlocked(getX(), getY())) {
            die();
            return;
        }
        wearOffPowers();
        getWorld().getKey().ifPresent(this::obey);
    }

    /** Turns walk-through on for so many ticks, however many were left. */
    public void grantWalkThrough(int ticks) {
        walkThroughTicks = ticks;
    }

    /** Turns more-sprayers on for so many ticks, however many were left. */
    public void grantMoreSprayers(int ticks) {
        moreSprayersTicks = ticks;
    }

    private void wearOffPowers() {
        walkThroughTicks = Math.max(0, walkThroughTicks - 1);
        moreSprayersTicks = Math.max(0, moreSprayersTicks - 1);
    }

    private void obey(Key key) {
        switch (key) {
            case LEFT -> step(Direction.LEFT);
            case RIGHT -> step(Direction.RIGHT);
            case UP -> step(Direction.UP);
            case DOWN -> step(Direction.DOWN);
            case SPACE -> dropSprayer();
        }
    }

    private void step(Direction direction) {
        int x = getX() + direction.dx();
        int y = getY() + direction.dy();
        if (!isBlocked(x, y)) {
            moveTo(x, y);
        }
    }

    private boolean isBlocked(int x, int y) {
        return getWorld().blocksPlayerAt(x, y, walkThroughTicks > 0);
    }

    private void dropSprayer() {
        StudentWorld world = getWorld();
        if (!world.preventsDroppingAt(getX(), getY()) && world.countSprayers() < sprayerLimit()) {
            world.addActor(new BugSprayer(world, getX(), getY()));
        }
    }

    private int sprayerLimit() {
        if (moreSprayersTicks > 0) {
            return getWorld().getOption(LevelOption.MAX_BOOSTED_SPRAYERS);
        }
        return USUAL_SPRAYER_LIMIT;
    }
}
