/** Plays a script on a student's world, and turns whatever goes wrong into a fault that the student can act on. */
package playmark.grader.sandbox.replay;
