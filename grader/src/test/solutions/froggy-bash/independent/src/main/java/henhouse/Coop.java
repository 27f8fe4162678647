package henhouse;

import playmark.arcade.ArcadeWorld;
import playmark.arcade.Button;
import playmark.arcade.Outcome;
import playmark.arcade.Point;
import playmark.froggybash.GaugeId;
import playmark.froggybash.SoundId;
import playmark.froggybash.StartingFrog;
import playmark.skeleton.GameStatus;

/** One match: it keeps the time and the music, and runs the parts in the order of a tick. */
public final class Coop extends ArcadeWorld {
    private static final int MATCH_TICKS = 1500;
    private static final int GRACE_TICKS = 60;
    private static final Point SPEAKER_CENTRE = new Point(288, 16);
    private static final double SPEAKER_REACH = 8;

    private final Swarm swarm = new Swarm(this);
    private final Hose hose = new Hose(this);
    private Chicken chicken;
    private int tick;

    @Override
    public GameStatus init() {
        chicken = new Chicken(this);
        StartingFrog.loadAll(this).forEach(swarm::add);
        show(GaugeId.TIME, MATCH_TICKS);
        playMusic(SoundId.THEME);
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public GameStatus move() {
        tick++;
        if (wasPressed(Button.M) || getClick().filter(Coop::isOnSpeaker).isPresent()) {
            switchMusic();
        }
        chicken.advance();
        hose.run(chicken.getX());
        boolean touched = swarm.takeTurns(chicken, hose);
        Spice.arrival(this, tick).ifPresent(swarm::add);
        show(GaugeId.TIME, MATCH_TICKS - tick);
        if ((touched && tick > GRACE_TICKS) || tick >= MATCH_TICKS) {
            return finish(Outcome.LOST);
        }
        return swarm.isEmpty() ? finish(Outcome.WON) : GameStatus.CONTINUE_GAME;
    }

    @Override
    public void cleanUp() {
        swarm.clear();
        hose.shutOff();
        if (chicken != null) {
            chicken.removeFromScreen();
        }
    }

    private static boolean isOnSpeaker(Point click) {
        return Math.abs(click.x() - SPEAKER_CENTRE.x()) <= SPEAKER_REACH
                && Math.abs(click.y() - SPEAKER_CENTRE.y()) <= SPEAKER_REACH;
    }

    private void switchMusic() {
        if (isMusicPlaying()) {
            pauseMusic();
        } else {
            playMusic(SoundId.THEME);
        }
    }

    private GameStatus finish(Outcome outcome) {
        pauseMusic();
        return endGame(outcome);
    }
}
