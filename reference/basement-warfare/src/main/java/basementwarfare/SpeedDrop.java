package basementwarfare;

import playmark.arcade.Point;
import playmark.basementwarfare.SpriteId;

/** Makes a player faster for a while. */
public class SpeedDrop extends Drop {
    public SpeedDrop(StudentWorld world, Point centre) {
        super(world, SpriteId.SPEED_DROP, centre);
    }

    @Override
    protected void giveTo(Player player) {
        player.boostSpeed();
    }
}
