/** Plays generated games against a solution and the reference, and writes a difference as a small scenario. */
package playmark.grader.authoring.explore;
