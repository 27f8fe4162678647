package basementwarfare;

import playmark.arcade.Button;
import playmark.basementwarfare.GaugeId;
import playmark.basementwarfare.SpriteId;

/** All that differs between the two players. It is only data, so one class can play both. */
public record Side(SpriteId sprite, Controls controls, GaugeId health, GaugeId ammo, GaugeId shield) {
    /** Player 1. */
    public static final Side ONE = new Side(
            SpriteId.PLAYER_1,
            new Controls(Button.W, Button.S, Button.A, Button.D, Button.SPACE, Button.Q),
            GaugeId.HEALTH_1,
            GaugeId.AMMO_1,
            GaugeId.SHIELD_1);

    /** Player 2. */
    public static final Side TWO = new Side(
            SpriteId.PLAYER_2,
            new Controls(Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.ENTER, Button.BACKSLASH),
            GaugeId.HEALTH_2,
            GaugeId.AMMO_2,
            GaugeId.SHIELD_2);
}
