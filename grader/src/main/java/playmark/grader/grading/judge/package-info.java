/** Compares a trace with what a scenario expects, and says in a student's words where they first differ. */
package playmark.grader.grading.judge;
