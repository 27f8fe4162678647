package basementwarfare;

import playmark.arcade.Point;
import playmark.basementwarfare.Arena;
import playmark.basementwarfare.Dice;
import playmark.basementwarfare.Heading;
import playmark.basementwarfare.SpriteId;

/** Runs about at random and bites whoever it meets. */
public class Mouse extends Actor {
    private static final int SPEED = 2;
    private static final int DAMAGE = 15;

    private Heading heading;

    public Mouse(StudentWorld world, Point centre) {
        super(world, SpriteId.MOUSE, centre, Arena.CELL_SIZE);
        heading = world.roll(Dice.HEADING, this);
        setAngle(heading.degrees());
    }

    /** A mouse is always an even distance from a wall, so one that cannot take a whole step is already flush. */
    @Override
    public void doSomething() {
        if (getWorld().roll(Dice.WHIM, this) == 0) {
            turn();
        }
        if (!tryStep(heading.dx() * SPEED, heading.dy() * SPEED)) {
            turn();
        }
        getWorld().hitPlayersUnder(this, DAMAGE);
    }

    private void turn() {
        heading = heading.after(getWorld().roll(Dice.TURN, this));
        setAngle(heading.degrees());
    }

    @Override
    public void onOvertime() {
        die();
    }
}
