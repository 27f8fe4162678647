package froggybash;

import java.util.ArrayList;
import java.util.List;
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

    /** It never holds more than one. An empty list needs no special case, where a null would. */
    private final List<WaterStream> streams = new ArrayList<>();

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
        giveTurns(streams);
        giveTurns(frogs);
        if (Options.of(this).spicy()) {
            Spawner.maybeSpawn(this, tick);
        }
        show(GaugeId.TIME, TIME_LIMIT - tick);
        if (!player.isAlive() || tick == TIME_LIMIT) {
            return finish(Outcome.LOST);
        }
        return frogs.isEmpty() ? finish(Outcome.WON) : GameStatus.CONTINUE_GAME;
    }

    @Override
    public void cleanUp() {
        player.removeFromScreen();
        streams.forEach(Actor::removeFromScreen);
        frogs.forEach(Actor::removeFromScreen);
    }

    private static void giveTurns(List<? extends Actor> actors) {
        // A turn can add to the list. An index reaches the newcomers, where a for-each loop would throw.
        for (int index = 0; index < actors.size(); index++) {
            actors.get(index).doSomething();
        }
        actors.removeIf(actor -> !actor.isAlive());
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
        if (streams.isEmpty()) {
            streams.add(new WaterStream(this, x));
        }
    }

    /** Hurts the player if this frog touches it. */
    public void hurtPlayerTouchedBy(Frog frog) {
        if (frog.touches(player)) {
            player.hurt();
        }
    }

    /** Returns whether the stream hits this frog. If so the stream is gone, and hits no other. */
    public boolean spendStreamOn(Frog frog) {
        if (streams.isEmpty() || !frog.touches(streams.get(0))) {
            return false;
        }
        streams.remove(0).die();
        return true;
    }
}
