package basementwarfare;

import playmark.arcade.Point;
import playmark.basementwarfare.PlayerLook;
import playmark.basementwarfare.SoundId;

/** Either of the two duellists. */
public class Player extends Actor {
    private static final int SIZE = 42;
    private static final int STARTING_HEALTH = 100;
    private static final int SPEED = 3;
    private static final int BONUS_SPEED = 4;
    private static final int DAMAGE = 50;
    private static final int BONUS_DAMAGE = 100;
    private static final int UNTARGETABLE_TICKS = 120;
    private static final int SPEED_BONUS_TICKS = 600;
    private static final int DAMAGE_BONUS_TICKS = 600;

    private final Side side;
    private final Gun gun;
    private final Countdown untargetable = new Countdown();
    private final Countdown speedBonus = new Countdown();
    private final Countdown damageBonus = new Countdown();
    private Direction facing = Direction.RIGHT;
    private int health = STARTING_HEALTH;
    private boolean locked;
    private boolean shielded;

    public Player(StudentWorld world, Side side, Point start, Gun gun) {
        super(world, side.sprite(), start, SIZE);
        this.side = side;
        this.gun = gun;
    }

    /** One player's countdowns mean nothing to the other's turn, so each can run its own. */
    @Override
    public void doSomething() {
        gun.tick();
        untargetable.tick();
        speedBonus.tick();
        damageBonus.tick();

        Controls controls = side.controls();
        if (getWorld().wasPressed(controls.lock())) {
            locked = !locked;
        }
        controls.heldDirection(getWorld()).ifPresent(this::walk);
        if (getWorld().wasPressed(controls.shoot()) && gun.tryToFire()) {
            getWorld().addBullet(new Bullet(getWorld(), this, facing));
            getWorld().playSound(SoundId.FIRE);
        }
    }

    private void walk(Direction way) {
        if (!locked) {
            facing = way;
        }
        int stride = way.stride(speedBonus.isRunning() ? BONUS_SPEED : SPEED);
        tryStep(way.dx() * stride, way.dy() * stride);
    }

    @Override
    public void takeHit(int damage) {
        if (untargetable.isRunning()) {
            return;
        }
        untargetable.set(UNTARGETABLE_TICKS);
        if (shielded) {
            shielded = false;
            getWorld().playSound(SoundId.SHIELD_BLOCK);
        } else {
            health = getWorld().isOvertime() ? 0 : Math.max(0, health - damage);
            getWorld().playSound(SoundId.HURT);
        }
    }

    @Override
    public void onOvertime() {
        gun.makeUnlimited();
        shielded = false;
        untargetable.set(0);
    }

    /** Brings the sprite and the gauges up to date. Doing so in one place means that no change can be forgotten. */
    public void display() {
        setAngle(facing.degrees());
        setVariant(untargetable.isRunning() ? PlayerLook.UNTARGETABLE : PlayerLook.NORMAL);
        getWorld().show(side.health(), health);
        getWorld().show(side.ammo(), gun.reading());
        getWorld().show(side.shield(), shielded ? 1 : 0);
    }

    public int getHealth() {
        return health;
    }

    public boolean isDefeated() {
        return health == 0;
    }

    public boolean isOutOfBullets() {
        return gun.isEmpty();
    }

    /** Returns what this player's bullets do now, including those that are already flying. */
    public int getDamage() {
        return damageBonus.isRunning() ? BONUS_DAMAGE : DAMAGE;
    }

    public void addBullets(int bullets) {
        gun.addBullets(bullets);
    }

    public void heal(int amount) {
        health += amount;
    }

    public void raiseShield() {
        shielded = true;
    }

    public void boostSpeed() {
        speedBonus.set(SPEED_BONUS_TICKS);
    }

    public void boostDamage() {
        damageBonus.set(DAMAGE_BONUS_TICKS);
    }
}
