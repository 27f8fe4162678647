package playmark.basementwarfare;

import playmark.arcade.Gauge;

/** The numbers on Basement Warfare's display. Give one to {@code show}. */
public enum GaugeId implements Gauge {
    /** The seconds left, rounded up, or {@link #UNLIMITED}. */
    TIME,
    /** 1 in overtime, and 0 before. */
    OVERTIME,
    /** Player 1's health. */
    HEALTH_1,
    /** Player 2's health. */
    HEALTH_2,
    /** Player 1's bullets, or {@link #UNLIMITED}. */
    AMMO_1,
    /** Player 2's bullets, or {@link #UNLIMITED}. */
    AMMO_2,
    /** 1 while player 1 has a shield, and 0 otherwise. */
    SHIELD_1,
    /** 1 while player 2 has a shield, and 0 otherwise. */
    SHIELD_2;

    /** What to show for time or bullets that never run out. */
    public static final int UNLIMITED = -1;
}
