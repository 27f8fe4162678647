package basementwarfare;

import java.util.Optional;
import playmark.arcade.Outcome;
import playmark.basementwarfare.GaugeId;
import playmark.basementwarfare.Options;

/** Keeps the time, and decides when the match is over and who has won. */
public class Referee {
    private final StudentWorld world;
    private final Options options;
    private final Player one;
    private final Player two;
    private final Countdown clock = new Countdown();
    private boolean overtime;

    public Referee(StudentWorld world, Options options, Player one, Player two) {
        this.world = world;
        this.options = options;
        this.one = one;
        this.two = two;
        clock.set(options.timerSeconds().orElse(0) * Countdown.TICKS_PER_SECOND);
    }

    public void countDown() {
        clock.tick();
    }

    public boolean isOvertime() {
        return overtime;
    }

    /** Looks at how a tick has left things, and returns the outcome if the match is over. It may begin overtime. */
    public Optional<Outcome> judge() {
        if (one.isDefeated() || two.isDefeated()) {
            return Optional.of(healthier().orElse(Outcome.DRAW));
        }
        if (isTimed() && !clock.isRunning()) {
            Optional<Outcome> winner = healthier();
            if (winner.isPresent()) {
                return winner;
            }
            return drawOrBeginOvertime();
        }
        // The guns are never empty in overtime, so it cannot begin twice.
        if (one.isOutOfBullets() && two.isOutOfBullets() && !world.hasBulletsInFlight()) {
            return drawOrBeginOvertime();
        }
        return Optional.empty();
    }

    public void display() {
        world.show(GaugeId.TIME, isTimed() ? clock.secondsLeft() : GaugeId.UNLIMITED);
        world.show(GaugeId.OVERTIME, overtime ? 1 : 0);
    }

    private boolean isTimed() {
        return options.timerSeconds().isPresent() && !overtime;
    }

    private Optional<Outcome> healthier() {
        if (one.getHealth() > two.getHealth()) {
            return Optional.of(Outcome.PLAYER_1_WON);
        }
        if (two.getHealth() > one.getHealth()) {
            return Optional.of(Outcome.PLAYER_2_WON);
        }
        return Optional.empty();
    }

    private Optional<Outcome> drawOrBeginOvertime() {
        if (!options.overtime()) {
            return Optional.of(Outcome.DRAW);
        }
        overtime = true;
        world.announceOvertime();
        return Optional.empty();
    }
}
