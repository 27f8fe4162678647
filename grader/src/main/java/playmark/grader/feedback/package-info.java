/** What a student is told beyond the grade. It is data that the reports render, and it never changes a score. */
package playmark.grader.feedback;
