package henhouse;

import playmark.arcade.ArcadeWorld;
import playmark.arcade.Button;

/** Owns the one stream that there may be (stream.single). */
final class Hose {
    private final ArcadeWorld world;

    /** Null while there is no stream. */
    private Jet jet;

    Hose(ArcadeWorld world) {
        this.world = world;
    }

    /** Shoots from x if asked to and able to, then grows the stream. */
    void run(double x) {
        if (jet == null && (world.wasPressed(Button.L) || world.wasPressed(Button.UP))) {
            jet = new Jet(world, x);
        }
        if (jet != null) {
            jet.advance();
            if (jet.isSpent()) {
                shutOff();
            }
        }
    }

    boolean reaches(Hopper frog) {
        return jet != null && frog.touches(jet);
    }

    void shutOff() {
        if (jet != null) {
            jet.removeFromScreen();
            jet = null;
        }
    }
}
