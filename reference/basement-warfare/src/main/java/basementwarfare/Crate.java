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
    private static final int FIRST_HEALTH_ROLL = 40;
    private static final int FIRST_SHIELD_ROLL = 55;
    private static final int FIRST_SPEED_ROLL = 70;
    private static final int FIRST_DAMAGE_ROLL = 85;
    private static final int FIRST_EMPTY_ROLL = 90;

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
        if (roll < FIRST_HEALTH_ROLL) {
            return Optional.of(new AmmoDrop(getWorld(), getCentre()));
        }
        if (roll < FIRST_SHIELD_ROLL) {
            return Optional.of(new HealthDrop(getWorld(), getCentre()));
        }
        if (roll < FIRST_SPEED_ROLL) {
            return Optional.of(new ShieldDrop(getWorld(), getCentre()));
        }
        if (roll < FIRST_DAMAGE_ROLL) {
            return Optional.of(new SpeedDrop(getWorld(), getCentre()));
        }
        if (roll < FIRST_EMPTY_ROLL) {
            return Optional.of(new DamageDrop(getWorld(), getCentre()));
        }
        return Optional.empty();
    }
}
