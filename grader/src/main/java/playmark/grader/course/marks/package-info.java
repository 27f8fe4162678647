/** Marks given by hand: the markers' files, and what they come to together. */
package playmark.grader.course.marks;
