/** Runs a world and reports what it shows, for the grader and the displays. It is not for students' code. */
package playmark.engine;
