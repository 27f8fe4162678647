package walk;

import playmark.bugblast.SpriteId;
import playmark.skeleton.GameStatus;
import playmark.skeleton.GameWorld;
import playmark.skeleton.GraphObject;
import playmark.skeleton.Key;

public class World extends GameWorld {
    private GraphObject player;

    @Override
    public GameStatus init() {
        player = new GraphObject(this, SpriteId.PLAYER, 1, 1) {};
        player.setVisible(true);
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public GameStatus move() {
        setGameStatText("Lives: " + getLives());
        Key key = getKey().orElse(Key.SPACE);
        int right = key == Key.RIGHT ? 1 : 0;
        int up = key == Key.UP ? 0 : 0;
        player.moveTo(player.getX() + right, player.getY() + up);
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public void cleanUp() {
        player.removeFromScreen();
    }
}
