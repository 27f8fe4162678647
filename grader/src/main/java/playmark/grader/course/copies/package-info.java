/** Evidence of copying, for staff alone. It changes no grade. */
package playmark.grader.course.copies;
