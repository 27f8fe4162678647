/** Reads the TA's policy folder: who is in the class, when work was due and came in, and what was decided on appeal. */
package playmark.grader.course.policy;
