package bubbleshooter;

import java.util.Optional;
import playmark.bubbleshooter.Colour;
import playmark.bubbleshooter.Field;
import playmark.bubbleshooter.SpriteId;

/** The bubble that waits in the cannon, and then flies. It tests for no collisions: its path has foreseen them. */
public class Shot extends Ball {
    private static final double SPEED = 15;

    private Optional<ShotPath> flight = Optional.empty();
    private Optional<Cell> landing = Optional.empty();
    private double travelled;

    public Shot(StudentWorld world, Colour colour) {
        super(world, SpriteId.SHOT, Field.LAUNCH, colour);
    }

    public boolean isFlying() {
        return flight.isPresent();
    }

    public void launch(ShotPath path) {
        flight = Optional.of(path);
    }

    /** Returns the cell that this shot lands in, once it has arrived. */
    public Optional<Cell> getLanding() {
        return landing;
    }

    /** Flies for one tick, if it has been launched. */
    @Override
    public void doSomething() {
        if (flight.isPresent()) {
            landing = advanceAlong(flight.get());
        }
    }

    private Optional<Cell> advanceAlong(ShotPath path) {
        travelled += SPEED;
        if (travelled >= path.length()) {
            return Optional.of(Cell.nearest(path.end()));
        }
        centreOn(path.pointAt(travelled));
        return Optional.empty();
    }
}
