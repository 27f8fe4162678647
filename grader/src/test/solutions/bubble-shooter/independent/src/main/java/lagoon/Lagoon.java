package lagoon;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.BiConsumer;
import lagoon.model.Cluster;
import lagoon.model.Lattice;
import lagoon.model.Ray;
import lagoon.view.Orb;
import lagoon.view.Pellet;
import lagoon.view.Sight;
import lagoon.view.Turret;
import playmark.arcade.ArcadeWorld;
import playmark.arcade.Outcome;
import playmark.arcade.Point;
import playmark.bubbleshooter.Animations;
import playmark.bubbleshooter.Colour;
import playmark.bubbleshooter.Dice;
import playmark.bubbleshooter.Field;
import playmark.bubbleshooter.Layout;
import playmark.bubbleshooter.Options;
import playmark.bubbleshooter.SoundId;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.GameStatus;

/** Plays one match, and keeps the props in step with the model. */
public final class Lagoon extends ArcadeWorld {
    private static final int RANDOM_ROWS = 8;
    private static final double MAX_TILT = 80;
    private static final double SPEED = 15;
    private static final int POP_POINTS = 50;
    private static final int DROP_POINTS = 100;
    private static final int WINNING_SCORE = 8000;

    private final Cluster cluster = new Cluster();
    private final Orb[] orbs = new Orb[Lattice.SLOTS];
    private final Animations animations = new Animations(this);
    private final Sight sight = new Sight(this);
    private Turret turret;
    private Pellet pellet;
    private double tilt;

    /** The flying shot's path, or null while the cannon is loaded. */
    private Ray flight;

    private double flown;

    @Override
    public GameStatus init() {
        try {
            Layout.load(this).ifPresentOrElse(this::hangLayout, this::hangRandom);
        } catch (BadLevelException bad) {
            return GameStatus.LEVEL_ERROR;
        }
        turret = new Turret(this);
        reload();
        refreshSight();
        playMusic(SoundId.THEME);
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public GameStatus move() {
        getPointer().filter(Lagoon::givesDirection).ifPresent(this::aim);
        if (flight == null && getClick().filter(Lagoon::givesDirection).isPresent()) {
            fire();
        }
        if (flight != null && fly()) {
            land();
            Optional<Outcome> verdict = verdict();
            if (verdict.isPresent()) {
                return finish(verdict.get());
            }
            reload();
        }
        refreshSight();
        animations.advance();
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public void cleanUp() {
        // The next match gets a new world and a new screen.
    }

    private void hangLayout(Layout layout) {
        for (int slot = 0; slot < Lattice.SLOTS; slot++) {
            Optional<Colour> colour = layout.getContentsOf(Lattice.row(slot), Lattice.column(slot));
            if (colour.isPresent()) {
                hang(slot, colour.get());
            }
        }
    }

    private void hangRandom() {
        for (int slot = 0; slot < RANDOM_ROWS * Field.COLUMNS; slot++) {
            hang(slot, roll(Dice.BOARD));
        }
    }

    private void hang(int slot, Colour colour) {
        cluster.add(slot, colour);
        orbs[slot] = new Orb(this, Lattice.centre(slot), colour);
    }

    private static boolean givesDirection(Point point) {
        return !point.equals(Field.LAUNCH);
    }

    private void aim(Point target) {
        double wanted = Math.toDegrees(Math.atan2(target.x() - Field.LAUNCH.x(), Field.LAUNCH.y() - target.y()));
        tilt = Math.max(-MAX_TILT, Math.min(MAX_TILT, wanted));
        turret.lean(tilt);
    }

    private Ray lineOfFire() {
        return new Ray(tilt, cluster.centres());
    }

    private void reload() {
        pellet = new Pellet(this, roll(Dice.AMMO));
        flight = null;
    }

    private void fire() {
        flight = lineOfFire();
        flown = 0;
        playSound(SoundId.FIRE);
        animations.recoil(turret);
    }

    /** Moves the shot on by one tick, and returns whether it has arrived. */
    private boolean fly() {
        flown = Math.min(flown + SPEED, flight.length());
        pellet.placeAt(flight.at(flown));
        return flown >= flight.length();
    }

    private void land() {
        int slot = cluster.berthFor(flight.at(flown));
        pellet.removeFromScreen();
        hang(slot, pellet.colour());
        BitSet group = cluster.groupOf(slot, pellet.colour());
        if (group.cardinality() >= Options.of(this).minCluster()) {
            playSound(SoundId.POP);
            harvest(group, POP_POINTS, animations::pop);
            harvest(cluster.loose(), DROP_POINTS, animations::fall);
        }
    }

    private void harvest(BitSet slots, int pointsEach, BiConsumer<Orb, Colour> animation) {
        cluster.remove(slots);
        increaseScore(slots.cardinality() * pointsEach);
        slots.stream().forEach(slot -> {
            animation.accept(orbs[slot], orbs[slot].colour());
            orbs[slot].removeFromScreen();
            orbs[slot] = null;
        });
    }

    private Optional<Outcome> verdict() {
        if (getScore() >= WINNING_SCORE || cluster.isEmpty()) {
            return Optional.of(Outcome.WON);
        }
        return cluster.isTooLow() ? Optional.of(Outcome.LOST) : Optional.empty();
    }

    private GameStatus finish(Outcome outcome) {
        playSound(outcome == Outcome.WON ? SoundId.WIN : SoundId.LOSE);
        pauseMusic();
        return endGame(outcome);
    }

    private void refreshSight() {
        if (flight == null) {
            sight.trace(lineOfFire().corners());
        } else {
            sight.hide();
        }
    }
}
