package arcade.maze;

import arcade.maze.grid.Cell;
import playmark.bugblast.Direction;
import playmark.bugblast.SoundId;
import playmark.bugblast.SpriteId;

/** A sprayer. */
final class Canister extends Piece {
    private static final int FUSE = 40;
    private static final int REACH = 2;

    private final Countdown fuse = new Countdown(FUSE);

    Canister(MazeGame game, Cell at) {
        super(game, SpriteId.SPRAYER, at, Trait.ARMED);
    }

    @Override
    void play() {
        if (fuse.tick()) {
            game().playSound(SoundId.SPRAY);
            retire();
            game().add(new Mist(game(), cell()));
            for (Direction way : Direction.values()) {
                sprayArm(way);
            }
        }
    }

    @Override
    void poison() {
        fuse.cut();
    }

    private void sprayArm(Direction way) {
        Cell target = cell();
        for (int i = 0; i < REACH; i++) {
            target = target.toward(way);
            if (!game().holds(target, Trait.UNBREAKABLE)) {
                game().add(new Mist(game(), target));
            }
            if (game().holds(target, Trait.MASONRY)) {
                return;
            }
        }
    }

    /** One square of spray. */
    private static final class Mist extends Piece {
        private static final int LIFETIME = 3;

        private final Countdown life = new Countdown(LIFETIME);

        Mist(MazeGame game, Cell at) {
            super(game, SpriteId.SPRAY, at);
        }

        @Override
        void play() {
            game().poison(cell());
            if (life.tick()) {
                retire();
            }
        }
    }
}
