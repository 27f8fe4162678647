package froggybash;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import playmark.arcade.ArcadeWorld;
import playmark.arcade.Outcome;
import playmark.froggybash.GaugeId;
import playmark.froggybash.Options;
import playmark.froggybash.SoundId;
import playmark.froggybash.StartingFrog;
import playmark.skeleton.GameStatus;

/**
 * Holds the actors and runs one match. Actors never see each other: they ask the world to do whatever involves another.
 */
public class StudentWorld extends ArcadeWorld {
    private static final int TIME_LIMIT = 1500;

    private final Player player = new Player(this);
    private final List<Frog> frogs = new ArrayList<>();
    private Optional<WaterStream> stream = Optional.empty();
    private int tick;

    @Override
    public GameStatus init() {
        for (StartingFrog frog : StartingFrog.loadAll(this)) {
            addFrog(new Frog(this, frog.x(), frog.y(), frog.vx(), frog.vy(), frog.radius()));
        }
        show(GaugeId.TIME, TIME_LIMIT);
        playMusic(SoundId.THEME);
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public GameStatus move() {
        tick++;
        MusicSwitch.obey(this);
        player.doSomething();
        stream.ifPresent(Actor::doSomething);
        giveFrogsTurns();
        if (Options.of(this).spicy()) {
            Spawner.maybeSpawn(this, tick);
        }
        removeDead();
        show(GaugeId.TIME, TIME_LIMIT - tick);
        if (!player.isAlive() || tick == TIME_LIMIT) {
            return finish(Outcome.LOST);
        }
        return frogs.isEmpty() ? finish(Outcome.WON) : GameStatus.CONTINUE_GAME;
    }

    @Override
    public void cleanUp() {
        allActors().forEach(Actor::removeFromScreen);
    }

    private void giveFrogsTurns() {
        // A turn can add frogs. A for-each loop would throw; counting reaches the newcomers in this same tick.
        for (int i = 0; i < frogs.size(); i++) {
            frogs.get(i).doSomething();
        }
    }

    private void removeDead() {
        for (Actor actor : allActors()) {
            if (!actor.isAlive()) {
                actor.removeFromScreen();
            }
        }
        frogs.removeIf(frog -> !frog.isAlive());
        stream = stream.filter(Actor::isAlive);
    }

    private List<Actor> allActors() {
        List<Actor> all = new ArrayList<>(frogs);
        all.add(player);
        stream.ifPresent(all::add);
        return all;
    }

    private GameStatus finish(Outcome outcome) {
        pauseMusic();
        return endGame(outcome);
    }

    /** Adds a frog behind all the others. */
    public void addFrog(Frog frog) {
        frogs.add(frog);
    }

    /** Starts a stream with its left edge at {@code x}, unless there is one already. */
    public void shootFrom(double x) {
        if (stream.isEmpty()) {
            stream = Optional.of(new WaterStream(this, x));
        }
    }

    /** Hits the player if this frog touches it. */
    public void hitPlayerTouchedBy(Frog frog) {
        if (frog.touches(player)) {
            player.takeHit();
        }
    }

    /** Returns whether there is a living stream, and it touches this frog. */
    public boolean streamTouches(Frog frog) {
        return stream.isPresent() && stream.get().isAlive() && frog.touches(stream.get());
    }

    /** Ends the stream, so that it hits no other frog. */
    public void spendStream() {
        stream.ifPresent(Actor::die);
    }
}
