package mygame;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import playmark.mygame.Level;
import playmark.mygame.SoundId;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.GameStatus;
import playmark.skeleton.GameWorld;

/** Holds the actors and runs each tick. */
public class StudentWorld extends GameWorld {
    private final List<Actor> others = new ArrayList<>();
    private Player player;
    private boolean caught;

    @Override
    public GameStatus init() {
        Optional<Level> level;
        try {
            level = Level.load(this);
        } catch (BadLevelException bad) {
            return GameStatus.LEVEL_ERROR;
        }
        if (level.isEmpty()) {
            return getLevel() == 0 ? GameStatus.NO_FIRST_LEVEL : GameStatus.PLAYER_WON;
        }
        caught = false;
        level.get().pieces().forEach(this::place);
        return GameStatus.CONTINUE_GAME;
    }

    private void place(Level.Piece piece) {
        switch (piece.sprite()) {
            case WALL -> others.add(new Wall(this, piece.x(), piece.y()));
            case COIN -> others.add(new Coin(this, piece.x(), piece.y()));
            case GUARD -> others.add(new Guard(this, piece.x(), piece.y()));
            default -> player = new Player(this, piece.x(), piece.y());
        }
    }

    @Override
    public GameStatus move() {
        player.act();
        others.forEach(Actor::act);
        if (caught) {
            decLives();
            playSound(SoundId.CAUGHT);
            return GameStatus.PLAYER_DIED;
        }
        if (others.stream().noneMatch(Actor::keepsLevelOpen)) {
            playSound(SoundId.FINISHED_LEVEL);
            return GameStatus.FINISHED_LEVEL;
        }
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public void cleanUp() {
        player.removeFromScreen();
        others.forEach(Actor::removeFromScreen);
        others.clear();
    }

    boolean isBlocked(int x, int y) {
        return others.stream().anyMatch(actor -> actor.blocks() && actor.isAt(x, y));
    }

    boolean touchesPlayer(Actor actor) {
        return player.isAt(actor.getX(), actor.getY());
    }

    void catchPlayer() {
        caught = true;
    }
}
