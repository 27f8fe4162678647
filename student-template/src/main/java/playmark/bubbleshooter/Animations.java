package playmark.bubbleshooter;

import static playmark.bubbleshooter.Field.CANNON_SIZE;
import static playmark.bubbleshooter.Field.DIAMETER;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import playmark.arcade.ArcadeObject;
import playmark.arcade.ArcadeWorld;

/**
 * Plays the game's animations. Your world makes one of these, starts animations on it, and calls {@link #advance()} once
 * a tick. They are only for show: they touch none of your objects, and grading ignores them.
 */
public class Animations {
    private static final int RECOIL_TICKS = 6;
    private static final int POP_TICKS = 12;
    private static final int FALL_TICKS = 30;
    private static final double KICK = 26;

    private final ArcadeWorld world;
    private final List<Effect> running = new ArrayList<>();

    /** Makes a player of animations, with none running. */
    public Animations(ArcadeWorld world) {
        this.world = world;
    }

    /** Kicks the cannon's barrel back, for 6 ticks. */
    public void recoil(ArcadeObject cannon) {
        start(Decoration.RECOIL, cannon, RECOIL_TICKS, (barrel, progress) -> {
            barrel.setAngle(cannon.getAngle());
            barrel.setSize(CANNON_SIZE - KICK * (1 - progress), CANNON_SIZE);
        });
    }

    /** Shrinks a likeness of a bubble away, over 12 ticks. Take the bubble itself off the screen at once. */
    public void pop(ArcadeObject bubble, Colour colour) {
        start(Decoration.POPPING, bubble, POP_TICKS, (likeness, progress) -> {
                    double size = DIAMETER * (1 - progress);
                    likeness.setSize(size, size);
                })
                .setVariant(colour);
    }

    /** Lets a likeness of a bubble fall off the field, over 30 ticks. Take the bubble itself off the screen at once. */
    public void fall(ArcadeObject bubble, Colour colour) {
        double top = bubble.getY();
        start(Decoration.FALLING, bubble, FALL_TICKS, (likeness, progress) -> {
                    likeness.moveTo(likeness.getX(), top + (Field.HEIGHT + 2 * DIAMETER) * progress * progress);
                })
                .setVariant(colour);
    }

    /** Shows the next picture of every running animation, and clears away those that are over. */
    public void advance() {
        running.removeIf(effect -> !effect.advance());
    }

    private Effect start(Decoration sprite, ArcadeObject over, int ticks, ObjDoubleConsumer<Effect> pose) {
        Effect effect = new Effect(world, sprite, over, ticks, pose);
        running.add(effect);
        return effect;
    }

    /** It stays unseen until it is first advanced, so a world that never advances is not left with litter. */
    private static final class Effect extends ArcadeObject {
        private final int ticks;
        private final ObjDoubleConsumer<Effect> pose;
        private int age;

        Effect(ArcadeWorld world, Decoration sprite, ArcadeObject over, int ticks, ObjDoubleConsumer<Effect> pose) {
            super(world, sprite, over.getX(), over.getY(), DIAMETER, DIAMETER);
            this.ticks = ticks;
            this.pose = pose;
        }

        /** Returns whether it is still running. */
        boolean advance() {
            if (age == ticks) {
                removeFromScreen();
                return false;
            }
            pose.accept(this, (double) age++ / ticks);
            setVisible(true);
            return true;
        }
    }
}
