/** Works out what to tell a student about a grade that is already fixed: root causes, their lines, known mistakes. */
package playmark.grader.feedback.explain;
