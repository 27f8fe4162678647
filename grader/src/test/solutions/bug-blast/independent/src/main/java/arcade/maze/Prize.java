package arcade.maze;

import arcade.maze.grid.Cell;
import playmark.bugblast.LevelOption;
import playmark.bugblast.SoundId;
import playmark.bugblast.SpriteId;

/** A goodie. */
abstract sealed class Prize extends Piece {
    private static final int POINTS = 1000;

    private final Countdown life;

    private Prize(MazeGame game, SpriteId sprite, Cell at) {
        super(game, sprite, at);
        life = new Countdown(game.option(LevelOption.GOODIE_LIFETIME_IN_TICKS));
    }

    /** Makes the goodie that a face of the goodie-kind die stands for. */
    static Prize forRoll(int roll, MazeGame game, Cell at) {
        int rest = roll - game.option(LevelOption.PROB_OF_EXTRA_LIFE_GOODIE);
        if (rest < 0) {
            return new Heart(game, at);
        }
        return rest < game.option(LevelOption.PROB_OF_WALK_THRU_GOODIE) ? new Cloak(game, at) : new Crate(game, at);
    }

    abstract void reward();

    @Override
    final void play() {
        if (touchesHero()) {
            game().playSound(SoundId.GOT_GOODIE);
            game().increaseScore(POINTS);
            reward();
            retire();
        } else if (life.tick()) {
            retire();
        }
    }

    private static final class Heart extends Prize {
        Heart(MazeGame game, Cell at) {
            super(game, SpriteId.EXTRA_LIFE, at);
        }

        @Override
        void reward() {
            game().incLives();
        }
    }

    private static final class Cloak extends Prize {
        Cloak(MazeGame game, Cell at) {
            super(game, SpriteId.WALK_THROUGH, at);
        }

        @Override
        void reward() {
            game().hero().grant(Hero.Power.GHOST);
        }
    }

    private static final class Crate extends Prize {
        Crate(MazeGame game, Cell at) {
            super(game, SpriteId.MORE_SPRAYERS, at);
        }

        @Override
        void reward() {
            game().hero().grant(Hero.Power.ARSENAL);
        }
    }
}
