/** The arithmetic that turns the grader's result into a student's final grade. It reads and writes nothing. */
package playmark.grader.course.finalgrade;
