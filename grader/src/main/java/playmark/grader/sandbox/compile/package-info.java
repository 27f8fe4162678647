/** Turns a submission's sources into classes, in memory. */
package playmark.grader.sandbox.compile;
