/** The second area: compiles and runs students' code. It comes before the assignment, so it never sees an answer. */
package playmark.grader.sandbox;
