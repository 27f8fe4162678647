package playmark.skeleton;

/** A world that leaves its objects to the test. */
final class IdleWorld extends GameWorld {
    @Override
    public GameStatus init() {
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public GameStatus move() {
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public void cleanUp() {}
}
