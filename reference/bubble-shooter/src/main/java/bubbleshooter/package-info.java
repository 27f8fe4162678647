/**
 * A model solution to Bubble Shooter.
 *
 * <p>Start with {@link bubbleshooter.StudentWorld}, which runs the tick. The geometry ({@code Cell}, {@code Leg} and
 * {@code ShotPath}) is plain values that know nothing of the screen, so it can be tested with no world. The guide and the
 * shot follow the same {@code ShotPath}, so they cannot disagree.
 */
package bubbleshooter;
