package cellar.piece;

import cellar.core.Aim;
import cellar.core.Box;
import cellar.core.Kit;
import cellar.core.Phase;
import cellar.core.Seat;
import playmark.arcade.ArcadeWorld;
import playmark.arcade.Point;
import playmark.basementwarfare.GaugeId;
import playmark.basementwarfare.PlayerLook;
import playmark.basementwarfare.SoundId;

/** Either player. */
public final class Duellist extends Piece {
    private static final int SIDE = 42;
    private static final int RELOAD_TICKS = 24;
    private static final int SAFE_TICKS = 120;

    private final Seat seat;
    private final Kit kit;
    private Aim facing = Aim.EAST;
    private boolean locked;
    private long loadedAt;
    private long safeUntil;

    Duellist(Scene scene, Seat seat, Point start, Kit kit) {
        super(scene, seat.sprite(), Box.around(start, SIDE));
        this.seat = seat;
        this.kit = kit;
        setVariant(PlayerLook.NORMAL);
    }

    public Kit kit() {
        return kit;
    }

    @Override
    protected void act() {
        ArcadeWorld world = scene().world();
        locked ^= world.wasPressed(seat.keys().lock());
        seat.keys().steering(world).ifPresent(this::walk);
        if (world.wasPressed(seat.keys().shoot()) && scene().clock().until(loadedAt) == 0 && kit.hasBullets()) {
            shoot();
        }
    }

    private void walk(Aim way) {
        if (!locked) {
            facing = way;
        }
        tryToEnter(way.step(box(), kit.speed()));
    }

    private void shoot() {
        kit.changeBullets(-1);
        loadedAt = scene().clock().after(RELOAD_TICKS);
        scene().enlist(Phase.BULLETS, new Slug(this, facing));
        play(SoundId.FIRE);
    }

    /** Takes a hit from a bullet or a mouse. */
    void suffer(int damage) {
        if (isUntargetable()) {
            return;
        }
        safeUntil = scene().clock().after(SAFE_TICKS);
        if (kit.isShielded()) {
            kit.setShielded(false);
            play(SoundId.SHIELD_BLOCK);
        } else {
            kit.changeHealth(-damage);
            play(SoundId.HURT);
        }
    }

    void prepareForGoldenShot() {
        safeUntil = 0;
        kit.setShielded(false);
        kit.liftBulletLimit();
    }

    /** Brings the angle, the variant and this player's gauges up to date. */
    void display() {
        setAngle(facing.degrees());
        setVariant(isUntargetable() ? PlayerLook.UNTARGETABLE : PlayerLook.NORMAL);
        ArcadeWorld world = scene().world();
        world.show(seat.health(), kit.health());
        world.show(seat.ammo(), kit.bullets().orElse(GaugeId.UNLIMITED));
        world.show(seat.shield(), kit.isShielded() ? 1 : 0);
    }

    private boolean isUntargetable() {
        return scene().clock().until(safeUntil) > 0;
    }
}
