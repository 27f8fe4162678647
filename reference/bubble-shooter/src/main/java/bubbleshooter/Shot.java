package bubbleshooter;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playmark.bubbleshooter.Colour;
import playmark.bubbleshooter.Field;
import playmark.bubbleshooter.SpriteId;

/** The bubble that waits in the cannon, and then flies. It tests for no collisions: its path has foreseen them. */
public class Shot extends Ball {
    private static final double SPEED = 15;

    private @Nullable Path path;
    private double travelled;

    public Shot(StudentWorld world, Colour colour) {
        super(world, SpriteId.SHOT, Field.LAUNCH, colour);
    }

    public boolean isFlying() {
        return path != null;
    }

    public void launch(Path chosen) {
        path = chosen;
    }

    /** Flies for one tick, if it has been launched. Returns the cell that it lands in, if it has now arrived. */
    public Optional<Cell> advance() {
        if (path == null) {
            return Optional.empty();
        }
        travelled += SPEED;
        if (travelled >= path.length()) {
            return Optional.of(Cell.nearest(path.end()));
        }
        centreOn(path.pointAt(travelled));
        return Optional.empty();
    }
}
