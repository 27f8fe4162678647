package playmark.skeleton;

/** The plainest object that can be made. */
final class Token extends GraphObject {
    Token(GameWorld world, Sprite sprite, int x, int y) {
        super(world, sprite, x, y);
    }
}
