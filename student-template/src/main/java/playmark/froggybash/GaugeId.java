package playmark.froggybash;

import playmark.arcade.Gauge;

/** The numbers on Froggy Bash's display. Give one to {@code ArcadeWorld.show}. */
public enum GaugeId implements Gauge {
    /** The ticks that are left, drawn as the bar along the top. */
    TIME
}
