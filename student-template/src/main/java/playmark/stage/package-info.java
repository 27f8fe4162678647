/**
 * The state behind one game: the screen, the counters, the input and the dice. Students reach it only through {@code
 * playmark.skeleton}; the controller reads it directly, so overriding a getter cannot change what is seen.
 */
package playmark.stage;
