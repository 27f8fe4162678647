/** What goes back to students: their own copies of the reports, and the files that carry those to an LMS. */
package playmark.grader.course.handback;
