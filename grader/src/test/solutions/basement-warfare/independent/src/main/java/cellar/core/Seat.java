package cellar.core;

import playmark.arcade.Button;
import playmark.basementwarfare.GaugeId;
import playmark.basementwarfare.SpriteId;

/** What tells the two players apart: their number, sprite, keys and gauges. */
public record Seat(int number, SpriteId sprite, Keys keys, GaugeId health, GaugeId ammo, GaugeId shield) {
    /** Player 1. */
    public static final Seat FIRST = new Seat(
            1,
            SpriteId.PLAYER_1,
            new Keys(Button.W, Button.S, Button.A, Button.D, Button.SPACE, Button.Q),
            GaugeId.HEALTH_1,
            GaugeId.AMMO_1,
            GaugeId.SHIELD_1);

    /** Player 2. */
    public static final Seat SECOND = new Seat(
            2,
            SpriteId.PLAYER_2,
            new Keys(Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.ENTER, Button.BACKSLASH),
            GaugeId.HEALTH_2,
            GaugeId.AMMO_2,
            GaugeId.SHIELD_2);
}
