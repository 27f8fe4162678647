package cellar.loot;

import cellar.core.Box;
import cellar.core.Kit;
import cellar.piece.Scene;
import playmark.basementwarfare.SpriteId;

/** Gives more damage for a while. */
final class Gunpowder extends Loot {
    Gunpowder(Scene scene, Box crate) {
        super(scene, SpriteId.DAMAGE_DROP, crate);
    }

    @Override
    void improve(Kit kit) {
        kit.boostDamage();
    }
}
