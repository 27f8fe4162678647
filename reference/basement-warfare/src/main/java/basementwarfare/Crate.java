package basementwarfare;

import java.util.Optional;
import playmark.arcade.Point;
import playmark.basementwarfare.CrateLook;
import playmark.basementwarfare.Dice;
import playmark.basementwarfare.SoundId;
import playmark.basementwarfare.SpriteId;

/** An obstacle that bullets break, and that may have something inside. */
public class Crate extends Obstacle {
    private static final int STARTING_HEALTH = 80;

    private int health = STARTING_HEALTH;

    public Crate(StudentWorld world, Point centre) {
        super(world, SpriteId.CRATE, centre);
        setVariant(CrateLook.INTACT);
    }

    @Override
    public void takeHit(int damage) {
        health -= damage;
        if (health > 0) {
            setVariant(CrateLook.CRACKED);
            return;
        }
        die();
        getWorld().playSound(SoundId.CRATE_BREAK);
        contents(getWorld().roll(Dice.DROP, this)).ifPresent(getWorld()::addDrop);
    }

    private Optional<Drop> contents(int roll) {
        if (roll < 40) {
            return Optional.of(new AmmoDrop(getWorld(), getCentre()));
        }
        if (roll < 55) {
            return Optional.of(new HealthDrop(getWorld(), getCentre()));
        }
        if (roll < 70) {
            return Optional.of(new ShieldDrop(getWorld(), getCentre()));
        }
        if (roll < 85) {
            return Optional.of(new SpeedDrop(getWorld(), getCentre()));
        }
        if (roll < 90) {
            return Optional.of(new DamageDrop(getWorld(), getCentre()));
        }
        return Optional.empty();
    }
}
