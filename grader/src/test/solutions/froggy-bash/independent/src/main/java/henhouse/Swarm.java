package henhouse;

import java.util.ArrayDeque;
import java.util.Queue;
import playmark.arcade.ArcadeWorld;
import playmark.froggybash.StartingFrog;

/** The frogs, oldest first. */
final class Swarm {
    private final ArcadeWorld world;
    private final Queue<Hopper> line = new ArrayDeque<>();

    Swarm(ArcadeWorld world) {
        this.world = world;
    }

    void add(StartingFrog seed) {
        line.add(new Hopper(world, seed));
    }

    /** Gives a turn to every frog, those born meanwhile included, and returns whether any touched the chicken. */
    boolean takeTurns(Chicken chicken, Hose hose) {
        Queue<Hopper> survivors = new ArrayDeque<>();
        boolean touched = false;
        while (!line.isEmpty()) {
            Hopper frog = line.remove();
            frog.advance();
            touched |= frog.touches(chicken);
            if (hose.reaches(frog)) {
                hose.shutOff();
                frog.offspring().forEach(this::add);
                frog.removeFromScreen();
            } else {
                survivors.add(frog);
            }
        }
        line.addAll(survivors);
        return touched;
    }

    boolean isEmpty() {
        return line.isEmpty();
    }

    void clear() {
        line.forEach(Hopper::removeFromScreen);
        line.clear();
    }
}
