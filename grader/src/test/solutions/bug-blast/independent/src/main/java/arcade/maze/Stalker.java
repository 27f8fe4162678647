package arcade.maze;

import arcade.maze.grid.Cell;
import arcade.maze.grid.Routes;
import java.util.Optional;
import playmark.bugblast.LevelOption;
import playmark.bugblast.SpriteId;

/** A Complex Zumi: it roams until it smells the player. */
final class Stalker extends Roamer {
    private static final Breed COMPLEX = new Breed(SpriteId.COMPLEX_ZUMI, LevelOption.TICKS_PER_COMPLEX_ZUMI_MOVE, 500);

    Stalker(MazeGame game, Cell at) {
        super(game, at, COMPLEX);
    }

    @Override
    void act() {
        Optional.of(game().hero().cell())
                .filter(this::smells)
                .flatMap(prey -> Routes.firstStep(cell(), prey, game()::isClear))
                .ifPresentOrElse(this::goTo, super::act);
    }

    private boolean smells(Cell prey) {
        return cell().isWithin(game().option(LevelOption.COMPLEX_ZUMI_SEARCH_DISTANCE), prey);
    }
}
