package cellar.piece;

import cellar.core.Box;
import cellar.core.Phase;
import cellar.loot.Loot;
import playmark.basementwarfare.CrateLook;
import playmark.basementwarfare.Dice;
import playmark.basementwarfare.SoundId;
import playmark.basementwarfare.SpriteId;

/** A crate, which may leave a drop when it breaks. */
final class Chest extends Solid {
    private int strength = 80;

    Chest(Scene scene, Box cell) {
        super(scene, SpriteId.CRATE, cell);
        setVariant(CrateLook.INTACT);
    }

    @Override
    void absorb(int damage) {
        strength -= damage;
        if (strength > 0) {
            setVariant(CrateLook.CRACKED);
            return;
        }
        int face = scene().world().roll(Dice.DROP, this);
        Loot.forFace(face, scene(), box()).ifPresent(loot -> scene().enlist(Phase.DROPS, loot));
        play(SoundId.CRATE_BREAK);
        retire();
    }
}
