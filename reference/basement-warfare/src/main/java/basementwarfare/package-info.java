/**
 * A model solution of Basement Warfare. Start with {@link basementwarfare.StudentWorld}, which runs a tick, and {@link
 * basementwarfare.Actor}. Then read the actors in any order, and {@link basementwarfare.Referee} last.
 */
package basementwarfare;
