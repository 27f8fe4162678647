package basementwarfare;

import playmark.arcade.Point;
import playmark.basementwarfare.SpriteId;

/** Gives more health, even beyond what a player starts with. */
public class HealthDrop extends Drop {
    private static final int HEALTH = 25;

    public HealthDrop(StudentWorld world, Point centre) {
        super(world, SpriteId.HEALTH_DROP, centre);
    }

    @Override
    protected void giveTo(Player player) {
        player.heal(HEALTH);
    }
}
