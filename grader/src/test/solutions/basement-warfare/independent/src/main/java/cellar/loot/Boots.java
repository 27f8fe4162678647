package cellar.loot;

import cellar.core.Box;
import cellar.core.Kit;
import cellar.piece.Scene;
import playmark.basementwarfare.SpriteId;

/** Gives more speed for a while. */
final class Boots extends Loot {
    Boots(Scene scene, Box crate) {
        super(scene, SpriteId.SPEED_DROP, crate);
    }

    @Override
    void improve(Kit kit) {
        kit.boostSpeed();
    }
}
