/** Finds the sources in what a student handed in. Commons Compress reads the archives. */
package playmark.grader.grading.intake;
