package arcade.maze;

import arcade.maze.grid.Cell;
import playmark.bugblast.Dice;
import playmark.bugblast.Direction;
import playmark.bugblast.LevelOption;
import playmark.bugblast.SoundId;
import playmark.bugblast.SpriteId;

/** A Simple Zumi, and the parent of the Complex one. */
class Roamer extends Piece {
    /** The facts that differ between kinds of bug. */
    record Breed(SpriteId sprite, LevelOption pace, int points) {}

    private static final Breed SIMPLE = new Breed(SpriteId.SIMPLE_ZUMI, LevelOption.TICKS_PER_SIMPLE_ZUMI_MOVE, 100);

    private final Breed breed;
    private Direction heading;
    private int waited;

    Roamer(MazeGame game, Cell at) {
        this(game, at, SIMPLE);
    }

    Roamer(MazeGame game, Cell at, Breed breed) {
        super(game, breed.sprite(), at, Trait.VERMIN);
        this.breed = breed;
        heading = game.roll(Dice.DIRECTION, this);
    }

    @Override
    final void play() {
        if (touchesHero()) {
            game().hero().retire();
            return;
        }
        waited++;
        if (waited >= game().option(breed.pace())) {
            waited = 0;
            act();
        }
    }

    void act() {
        Cell ahead = cell().toward(heading);
        if (game().isClear(ahead)) {
            goTo(ahead);
        } else {
            heading = game().roll(Dice.DIRECTION, this);
        }
    }

    @Override
    final void poison() {
        retire();
        game().playSound(SoundId.ENEMY_DIE);
        game().increaseScore(breed.points());
        if (game().roll(Dice.GOODIE_DROP, this) < game().option(LevelOption.PROB_OF_GOODIE_OVERALL)) {
            game().add(Prize.forRoll(game().roll(Dice.GOODIE_KIND, this), game(), cell()));
        }
    }
}
