/** Turns a class's grades into the files that a TA reads and uploads. */
package playmark.grader.course.gradebook;
