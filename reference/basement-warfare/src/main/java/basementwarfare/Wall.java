package basementwarfare;

import playmark.arcade.Point;
import playmark.basementwarfare.SpriteId;

/** An obstacle that nothing harms. */
public class Wall extends Obstacle {
    public Wall(StudentWorld world, Point centre) {
        super(world, SpriteId.WALL, centre);
    }
}
