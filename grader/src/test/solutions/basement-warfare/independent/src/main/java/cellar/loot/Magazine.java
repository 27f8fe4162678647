package cellar.loot;

import cellar.core.Box;
import cellar.core.Kit;
import cellar.piece.Scene;
import playmark.basementwarfare.SpriteId;

/** Gives 20 bullets. */
final class Magazine extends Loot {
    Magazine(Scene scene, Box crate) {
        super(scene, SpriteId.AMMO_DROP, crate);
    }

    @Override
    void improve(Kit kit) {
        kit.changeBullets(20);
    }
}
