package bubbleshooter;

import java.util.Optional;
import playmark.bubbleshooter.Colour;
import playmark.bubbleshooter.Field;
import playmark.bubbleshooter.SpriteId;

/** The bubble that waits in the cannon, and then flies. It tests for no collisions: its path has foreseen them. */
public class Shot extends Ball {
    private static final double SPEED = 15;

    private Optional<Path> flight = Optional.empty();
    private double travelled;

    public Shot(StudentWorld world, Colour colour) {
        super(world, SpriteId.SHOT, Field.LAUNCH, colour);
    }

    public boolean isFlying() {
        return flight.isPresent();
    }

    public void launch(Path path) {
        flight = Optional.of(path);
    }

    /** Flies for one tick, if it has been launched. Returns the cell that it lands in, if it has now arrived. */
    public Optional<Cell> advance() {
        return flight.flatMap(this::advanceAlong);
    }

    private Optional<Cell> advanceAlong(Path path) {
        travelled += SPEED;
        if (travelled >= path.length()) {
            return Optional.of(Cell.nearest(path.end()));
        }
        centreOn(path.pointAt(travelled));
        return Optional.empty();
    }
}
