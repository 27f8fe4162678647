package bubbleshooter;

import java.util.ArrayList;
import java.util.List;

/** Shows the player a path, as one line for each of its legs. */
public class Guide {
    private final StudentWorld world;
    private final List<GuideLine> lines = new ArrayList<>();
    private List<Leg> shown = List.of();

    public Guide(StudentWorld world) {
        this.world = world;
    }

    public List<GuideLine> getLines() {
        return List.copyOf(lines);
    }

    /** Shows these legs and no others. Most ticks change nothing, and then the lines are left alone. */
    public void show(List<Leg> legs) {
        if (legs.equals(shown)) {
            return;
        }
        shown = legs;
        while (!lines.isEmpty()) {
            lines.remove(0).removeFromScreen();
        }
        for (Leg leg : legs) {
            lines.add(new GuideLine(world, leg));
        }
    }
}
