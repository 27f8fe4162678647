package mygame;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import playmark.mygame.TestGame;
import playmark.skeleton.GameStatus;
import playmark.skeleton.Key;

class ExampleTest {
    @Test
    void playGoesOnWhileACoinIsLeft() {
        TestGame game = new TestGame(new StudentWorld()).maze("#####", "#@ c#", "#####");
        game.start().press(Key.RIGHT);
        assertEquals(GameStatus.CONTINUE_GAME, game.status());
    }
}
