/** Writes what the reference does into a scenario's expectations, and leaves the rest of its file alone. */
package playmark.grader.authoring.bless;
