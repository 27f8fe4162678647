/**
 * What the skeleton adds for games in which things move freely: held keys, a pointer, sizes, angles, gauges, music and
 * outcomes. Extend {@link playmark.arcade.ArcadeWorld} once, and {@link playmark.arcade.ArcadeObject} for each thing on
 * the screen.
 */
package playmark.arcade;
