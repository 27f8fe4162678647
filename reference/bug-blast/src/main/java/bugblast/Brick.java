package bugblast;

import playmark.bugblast.SpriteId;

/** What both kinds of brick share: they do nothing but stand in the way. */
public abstract class Brick extends Actor {
    protected Brick(StudentWorld world, SpriteId sprite, int x, int y) {
        super(world, sprite, x, y);
    }

    @Override
    public void doSomething() {}

    @Override
    public boolean blocksZumi() {
        return true;
    }

    @Override
    public boolean preventsDropping() {
        return true;
    }

    @Override
    public boolean shieldsSquaresBehind() {
        return true;
    }
}
