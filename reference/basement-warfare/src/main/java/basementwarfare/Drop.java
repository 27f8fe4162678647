package basementwarfare;

import playmark.arcade.Point;
import playmark.basementwarfare.SoundId;
import playmark.basementwarfare.SpriteId;

/** Lies where its crate stood until a player collects it. The kinds differ only in {@link #giveTo}. */
public abstract class Drop extends Actor {
    private static final int SIZE = 31;

    protected Drop(StudentWorld world, SpriteId sprite, Point centre) {
        super(world, sprite, centre, SIZE);
    }

    /** Has this drop's effect on the player that collects it. */
    protected abstract void giveTo(Player player);

    @Override
    public void doSomething() {
        getWorld().collectorOf(this).ifPresent(player -> {
            giveTo(player);
            getWorld().playSound(SoundId.PICKUP);
            die();
        });
    }
}
