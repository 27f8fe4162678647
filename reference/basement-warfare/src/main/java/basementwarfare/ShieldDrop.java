package basementwarfare;

import playmark.arcade.Point;
import playmark.basementwarfare.SpriteId;

/** Gives a shield, except in overtime, where the first hit must win. */
public class ShieldDrop extends Drop {
    public ShieldDrop(StudentWorld world, Point centre) {
        super(world, SpriteId.SHIELD_DROP, centre);
    }

    @Override
    protected void giveTo(Player player) {
        if (!getWorld().isOvertime()) {
            player.raiseShield();
        }
    }
}
