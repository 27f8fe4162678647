package bugblast;

import playmark.bugblast.SpriteId;

/** The way out. It is hidden, and does nothing, until the maze is clear of Zumi. */
public class Exit extends Actor {
    public Exit(StudentWorld world, int x, int y) {
        super(world, SpriteId.EXIT, x, y);
        setVisible(false);
    }

    @Override
    public void doSomething() {
        if (isVisible() && touchesPlayer()) {
            getWorld().finishLevel();
        }
    }

    @Override
    public void onMazeCleared() {
        setVisible(true);
    }
}
