package lagoon.view;

import java.util.ArrayList;
import java.util.List;
import playmark.arcade.ArcadeWorld;
import playmark.arcade.Point;

/** The whole guide: a pool of beams, of which the spare ones are hidden. */
public final class Sight {
    private final ArcadeWorld world;
    private final List<Beam> pool = new ArrayList<>();

    /** Makes a guide that shows nothing. */
    public Sight(ArcadeWorld world) {
        this.world = world;
    }

    /** Shows a line through some points, in place of any older one. */
    public void trace(List<Point> corners) {
        hide();
        for (int leg = 0; leg + 1 < corners.size(); leg++) {
            if (leg == pool.size()) {
                pool.add(new Beam(world));
            }
            pool.get(leg).span(corners.get(leg), corners.get(leg + 1));
            pool.get(leg).setVisible(true);
        }
    }

    /** Shows nothing. */
    public void hide() {
        pool.forEach(beam -> beam.setVisible(false));
    }
}
