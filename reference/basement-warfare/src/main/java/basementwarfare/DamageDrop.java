package basementwarfare;

import playmark.arcade.Point;
import playmark.basementwarfare.SpriteId;

/** Raises a player's damage for a while. */
public class DamageDrop extends Drop {
    public DamageDrop(StudentWorld world, Point centre) {
        super(world, SpriteId.DAMAGE_DROP, centre);
    }

    @Override
    protected void giveTo(Player player) {
        player.boostDamage();
    }
}
