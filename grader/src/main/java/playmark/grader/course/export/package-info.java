/** Reads a whole class's download from Canvas, Moodle or Gradescope, and finds whose each file is. */
package playmark.grader.course.export;
