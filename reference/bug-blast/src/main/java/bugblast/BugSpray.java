package bugblast;

import playmark.bugblast.SpriteId;

/** One square of spray. Each actor that it reaches decides for itself what spray does to it. */
public class BugSpray extends TimedLifetimeActor {
    private static final int LIFETIME = 3;

    public BugSpray(StudentWorld world, int x, int y) {
        super(world, SpriteId.SPRAY, x, y, LIFETIME);
    }

    @Override
    protected void act() {
        getWorld().sprayActorsAt(getX(), getY());
        if (touchesPlayer()) {
            getWorld().getPlayer().die();
        }
    }
}
