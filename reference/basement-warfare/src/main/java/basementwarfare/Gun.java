package basementwarfare;

import java.util.OptionalInt;
import playmark.basementwarfare.GaugeId;

/** Decides whether a player can shoot: it counts the bullets and times the reload. */
public class Gun {
    private static final int RELOAD_TICKS = 24;
    private static final int MOST_BULLETS = 99;

    private final Countdown reload = new Countdown();
    private boolean unlimited;
    private int bullets;

    /** Makes a gun with that many bullets or, given no number, with unlimited ones. */
    public Gun(OptionalInt limit) {
        unlimited = limit.isEmpty();
        bullets = limit.orElse(0);
    }

    public void tick() {
        reload.tick();
    }

    /** Spends a bullet and begins to reload if it can, and returns whether it did. */
    public boolean tryToFire() {
        if (reload.isRunning() || isEmpty()) {
            return false;
        }
        reload.set(RELOAD_TICKS);
        bullets--;
        return true;
    }

    public boolean isEmpty() {
        return !unlimited && bullets == 0;
    }

    public void addBullets(int more) {
        bullets = Math.min(MOST_BULLETS, bullets + more);
    }

    /** From now on the count of bullets is ignored. */
    public void makeUnlimited() {
        unlimited = true;
    }

    /** Returns the number for the display. */
    public int reading() {
        return unlimited ? GaugeId.UNLIMITED : bullets;
    }
}
