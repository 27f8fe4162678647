package cellar;

import cellar.core.Seat;
import cellar.piece.Scene;
import java.util.Optional;
import playmark.arcade.Outcome;
import playmark.basementwarfare.GaugeId;
import playmark.basementwarfare.Options;

/** Keeps the match's time and decides how it ends. */
final class Referee {
    private static final int TICKS_PER_SECOND = 60;

    private final Scene scene;
    private final Options options;

    Referee(Scene scene, Options options) {
        this.scene = scene;
        this.options = options;
    }

    /** Returns the outcome if this tick ends the match. A tie may begin overtime instead. */
    Optional<Outcome> judge() {
        int first = scene.healthOf(Seat.FIRST);
        int second = scene.healthOf(Seat.SECOND);
        boolean timeUp = secondsLeft() == 0;
        if (first == 0 || second == 0 || timeUp && first != second) {
            return Optional.of(byHealth(first, second));
        }
        if (timeUp || scene.isOutOfBullets()) {
            if (!options.overtime()) {
                return Optional.of(Outcome.DRAW);
            }
            scene.beginGoldenShot();
        }
        return Optional.empty();
    }

    /** Returns the seconds left, rounded up, or {@link GaugeId#UNLIMITED} while there is no timer. */
    int secondsLeft() {
        if (scene.isGoldenShot() || options.timerSeconds().isEmpty()) {
            return GaugeId.UNLIMITED;
        }
        long ticks = scene.clock().until((long) options.timerSeconds().getAsInt() * TICKS_PER_SECOND);
        return (int) ((ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    }

    private static Outcome byHealth(int first, int second) {
        if (first == second) {
            return Outcome.DRAW;
        }
        return first > second ? Outcome.PLAYER_1_WON : Outcome.PLAYER_2_WON;
    }
}
