package cellar.loot;

import cellar.core.Box;
import cellar.core.Kit;
import cellar.piece.Piece;
import cellar.piece.Scene;
import java.util.Optional;
import playmark.basementwarfare.SoundId;
import playmark.basementwarfare.SpriteId;

/** A drop, which waits for a player to collect it. */
public abstract class Loot extends Piece {
    private static final int SIDE = 31;

    Loot(Scene scene, SpriteId sprite, Box crate) {
        super(scene, sprite, crate.resized(SIDE));
    }

    /** Makes the drop, if any, that a face of the drop die leaves in a crate's place. */
    public static Optional<Loot> forFace(int face, Scene scene, Box crate) {
        if (face < 40) {
            return Optional.of(new Magazine(scene, crate));
        }
        if (face < 55) {
            return Optional.of(new Bandage(scene, crate));
        }
        if (face < 70) {
            return Optional.of(new Buckler(scene, crate));
        }
        if (face < 85) {
            return Optional.of(new Boots(scene, crate));
        }
        return face < 90 ? Optional.of(new Gunpowder(scene, crate)) : Optional.empty();
    }

    @Override
    protected final void act() {
        scene().collectorAt(box()).ifPresent(kit -> {
            improve(kit);
            play(SoundId.PICKUP);
            retire();
        });
    }

    /** Has this drop's effect on its collector. */
    abstract void improve(Kit kit);
}
