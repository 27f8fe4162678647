package cellar.loot;

import cellar.core.Box;
import cellar.core.Kit;
import cellar.piece.Scene;
import playmark.basementwarfare.SpriteId;

/** Gives 25 health. */
final class Bandage extends Loot {
    Bandage(Scene scene, Box crate) {
        super(scene, SpriteId.HEALTH_DROP, crate);
    }

    @Override
    void improve(Kit kit) {
        kit.changeHealth(25);
    }
}
