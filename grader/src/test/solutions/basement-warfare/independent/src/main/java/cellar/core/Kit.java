package cellar.core;

import java.util.OptionalInt;

/** A player's health, supplies and boosts. */
public final class Kit {
    private static final int MOST_BULLETS = 99;
    private static final int BOOST_TICKS = 600;

    private final Clock clock;
    private int health = 100;
    private OptionalInt bullets;
    private boolean shielded;
    private long fastUntil;
    private long strongUntil;

    /** Makes a starting kit. No number of bullets means that they are unlimited. */
    public Kit(Clock clock, OptionalInt bullets) {
        this.clock = clock;
        this.bullets = bullets;
    }

    public int health() {
        return health;
    }

    public boolean isDead() {
        return health == 0;
    }

    /** Adds health, or takes it if the amount is negative, stopping at 0. */
    public void changeHealth(int amount) {
        health = Math.max(0, health + amount);
    }

    public OptionalInt bullets() {
        return bullets;
    }

    public boolean hasBullets() {
        return bullets.isEmpty() || bullets.getAsInt() > 0;
    }

    /** Adds bullets, or takes them if the amount is negative. Unlimited bullets stay unlimited. */
    public void changeBullets(int amount) {
        if (bullets.isPresent()) {
            bullets = OptionalInt.of(Math.min(MOST_BULLETS, bullets.getAsInt() + amount));
        }
    }

    public void liftBulletLimit() {
        bullets = OptionalInt.empty();
    }

    public boolean isShielded() {
        return shielded;
    }

    public void setShielded(boolean shielded) {
        this.shielded = shielded;
    }

    public void boostSpeed() {
        fastUntil = clock.after(BOOST_TICKS);
    }

    public void boostDamage() {
        strongUntil = clock.after(BOOST_TICKS);
    }

    public int speed() {
        return clock.until(fastUntil) > 0 ? 4 : 3;
    }

    public int damage() {
        return clock.until(strongUntil) > 0 ? 100 : 50;
    }
}
