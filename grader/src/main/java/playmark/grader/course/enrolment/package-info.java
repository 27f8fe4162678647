/** Joins a class's submissions with the course's policy: who handed in what, with whom, when, and on which terms. */
package playmark.grader.course.enrolment;
