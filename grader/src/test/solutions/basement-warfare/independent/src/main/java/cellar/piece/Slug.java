package cellar.piece;

import cellar.core.Aim;
import java.util.List;
import playmark.basementwarfare.SpriteId;

/** A bullet in flight. */
final class Slug extends Piece {
    private static final int SIDE = 4;
    private static final int SUB_STEPS = 5;
    /** Gives sub-steps of 5 along each axis, or 7 straight. */
    private static final int SPEED = 5;

    private final Duellist shooter;
    private final Aim aim;

    Slug(Duellist shooter, Aim aim) {
        super(shooter.scene(), SpriteId.BULLET, shooter.box().resized(SIDE));
        this.shooter = shooter;
        this.aim = aim;
        setAngle(aim.degrees());
    }

    @Override
    protected void act() {
        for (int i = 0; i < SUB_STEPS && !isRetired(); i++) {
            place(aim.step(box(), SPEED));
            strike();
        }
    }

    private void strike() {
        List<Solid> solids = scene().solidsAt(box());
        List<Duellist> victims = scene().duellistsAt(box()).stream()
                .filter(other -> other != shooter)
                .toList();
        if (solids.isEmpty() && victims.isEmpty()) {
            return;
        }
        int damage = shooter.kit().damage();
        solids.forEach(solid -> solid.absorb(damage));
        victims.forEach(
                victim -> victim.suffer(scene().isGoldenShot() ? victim.kit().health() : damage));
        retire();
    }
}
