/** The sixth area: grades a whole class into a results folder, and carries on from whatever that folder already holds. */
package playmark.grader.course;
