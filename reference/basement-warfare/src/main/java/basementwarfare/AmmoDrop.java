package basementwarfare;

import playmark.arcade.Point;
import playmark.basementwarfare.SpriteId;

/** Gives more bullets. */
public class AmmoDrop extends Drop {
    private static final int BULLETS = 20;

    public AmmoDrop(StudentWorld world, Point centre) {
        super(world, SpriteId.AMMO_DROP, centre);
    }

    @Override
    protected void giveTo(Player player) {
        player.addBullets(BULLETS);
    }
}
