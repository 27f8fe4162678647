package cellar.piece;

import cellar.core.Box;
import playmark.basementwarfare.Dice;
import playmark.basementwarfare.Heading;
import playmark.basementwarfare.SpriteId;

/** A mouse, which wanders and bites. */
final class Rodent extends Piece {
    private static final int PACE = 2;
    private static final int BITE = 15;

    private Heading heading;

    Rodent(Scene scene, Box cell) {
        super(scene, SpriteId.MOUSE, cell);
        head(scene.world().roll(Dice.HEADING, this));
    }

    @Override
    protected void act() {
        if (scene().world().roll(Dice.WHIM, this) == 0) {
            turn();
        }
        if (!tryToEnter(box().shifted(heading.dx() * PACE, heading.dy() * PACE))) {
            turn();
        }
        scene().duellistsAt(box()).forEach(victim -> victim.suffer(BITE));
    }

    private void turn() {
        head(heading.after(scene().world().roll(Dice.TURN, this)));
    }

    private void head(Heading way) {
        heading = way;
        setAngle(way.degrees());
    }
}
