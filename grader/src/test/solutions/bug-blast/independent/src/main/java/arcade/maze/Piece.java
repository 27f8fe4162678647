package arcade.maze;

import arcade.maze.grid.Cell;
import java.util.Set;
import playmark.bugblast.SpriteId;
import playmark.skeleton.GraphObject;

/** Anything that stands in the maze. */
abstract class Piece extends GraphObject {
    private final MazeGame game;
    private final Set<Trait> traits;
    private boolean gone;

    Piece(MazeGame game, SpriteId sprite, Cell at, Trait... traits) {
        super(game, sprite, at.x(), at.y());
        this.game = game;
        this.traits = Set.of(traits);
    }

    /** Takes one turn. */
    abstract void play();

    /** Called when the piece joins the maze. */
    void enter() {
        setVisible(true);
    }

    /** Called when spray works on this piece's square. Most pieces do not mind. */
    void poison() {}

    final MazeGame game() {
        return game;
    }

    final Cell cell() {
        return new Cell(getX(), getY());
    }

    final void goTo(Cell target) {
        moveTo(target.x(), target.y());
    }

    final boolean is(Trait trait) {
        return traits.contains(trait);
    }

    final boolean touchesHero() {
        return cell().equals(game.hero().cell());
    }

    final boolean inPlay() {
        return !gone;
    }

    final void retire() {
        gone = true;
    }
}
