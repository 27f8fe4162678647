package bugblast;

import playmark.bugblast.LevelOption;
import playmark.bugblast.SoundId;
import playmark.bugblast.SpriteId;

/** A reward that a Zumi leaves. All kinds are picked up in the same way, and differ only in their effect. */
public abstract class Goodie extends TimedLifetimeActor {
    private static final int POINTS = 1000;

    protected Goodie(StudentWorld world, SpriteId sprite, int x, int y) {
        super(world, sprite, x, y, world.getOption(LevelOption.GOODIE_LIFETIME_IN_TICKS));
    }

    /** Gives the player this kind's reward. */
    protected abstract void takeEffect();

    @Override
    protected void act() {
        if (touchesPlayer()) {
            getWorld().playSound(SoundId.GOT_GOODIE);
            getWorld().increaseScore(POINTS);
            takeEffect();
            die();
        }
    }
}
