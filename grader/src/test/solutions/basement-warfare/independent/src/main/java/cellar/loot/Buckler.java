package cellar.loot;

import cellar.core.Box;
import cellar.core.Kit;
import cellar.piece.Scene;
import playmark.basementwarfare.SpriteId;

/** Gives a shield, except in overtime. */
final class Buckler extends Loot {
    Buckler(Scene scene, Box crate) {
        super(scene, SpriteId.SHIELD_DROP, crate);
    }

    @Override
    void improve(Kit kit) {
        kit.setShielded(!scene().isGoldenShot());
    }
}
