/** Joins an export with the course's policy: who handed in what, with whom, when, and on which terms. */
package playmark.grader.course.enrolment;
