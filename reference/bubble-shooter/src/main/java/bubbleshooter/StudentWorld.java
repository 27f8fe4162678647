package bubbleshooter;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import playmark.arcade.ArcadeWorld;
import playmark.arcade.Outcome;
import playmark.bubbleshooter.Animations;
import playmark.bubbleshooter.Dice;
import playmark.bubbleshooter.Field;
import playmark.bubbleshooter.Layout;
import playmark.bubbleshooter.SoundId;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.GameStatus;

/** Plays one match: it sets the field up, runs each tick, and decides the ending. */
public class StudentWorld extends ArcadeWorld {
    private static final int RANDOM_ROWS = 8;
    private static final int WINNING_SCORE = 8000;

    private final Animations animations = new Animations(this);
    private final Board board = new Board(this);
    private final Guide guide = new Guide(this);
    private Cannon cannon;
    private Shot shot;

    @Override
    public GameStatus init() {
        cannon = new Cannon(this);
        shot = nextShot();
        try {
            Layout.load(this).ifPresentOrElse(this::hangLayout, this::hangRandomRows);
        } catch (BadLevelException bad) {
            return GameStatus.LEVEL_ERROR;
        }
        updateGuide();
        playMusic(SoundId.THEME);
        return GameStatus.CONTINUE_GAME;
    }

    private void hangLayout(Layout layout) {
        for (Cell cell : Cell.inRows(Field.ROWS)) {
            layout.getContentsOf(cell.row(), cell.column()).ifPresent(colour -> board.hang(cell, colour));
        }
    }

    private void hangRandomRows() {
        for (Cell cell : Cell.inRows(RANDOM_ROWS)) {
            board.hang(cell, roll(Dice.BOARD));
        }
    }

    @Override
    public GameStatus move() {
        allActors().forEach(Actor::doSomething);
        Optional<Cell> landing = shot.getLanding();
        if (landing.isPresent()) {
            shot.removeFromScreen();
            board.land(landing.get(), shot.getColour());
            if (getScore() >= WINNING_SCORE || board.isEmpty()) {
                return finish(Outcome.WON, SoundId.WIN);
            }
            if (board.reachesLosingRow()) {
                return finish(Outcome.LOST, SoundId.LOSE);
            }
            shot = nextShot();
        }
        updateGuide();
        animations.advance();
        return GameStatus.CONTINUE_GAME;
    }

    private Shot nextShot() {
        return new Shot(this, roll(Dice.AMMO));
    }

    private void updateGuide() {
        guide.show(shot.isFlying() ? List.of() : pathAt(cannon.getAngle()).legs());
    }

    private GameStatus finish(Outcome outcome, SoundId cue) {
        pauseMusic();
        playSound(cue);
        return endGame(outcome);
    }

    @Override
    public void cleanUp() {
        allActors().forEach(Actor::removeFromScreen);
    }

    /** Returns the actors in the order of their turns. The cannon is first, so a shot flies on the tick of its click. */
    private List<Actor> allActors() {
        List<Actor> all = new ArrayList<>(List.of(cannon, shot));
        all.addAll(board.getBubbles());
        all.addAll(guide.getLines());
        return all;
    }

    /** Returns the shot that is in the cannon or in flight. */
    public Shot getShot() {
        return shot;
    }

    /** Returns the path that a shot fired now at this angle would take. */
    public ShotPath pathAt(double angle) {
        return board.pathAt(angle);
    }

    public Animations getAnimations() {
        return animations;
    }
}
