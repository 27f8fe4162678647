/** Replays a solution with probes in it, to learn which code runs, for which kind of object, and who decides what. */
package playmark.grader.sandbox.profile;
