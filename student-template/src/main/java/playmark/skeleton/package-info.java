/**
 * What every game is built on. Extend {@link playmark.skeleton.GameWorld} once, and {@link
 * playmark.skeleton.GraphObject} for each thing on the screen.
 */
package playmark.skeleton;
