/** Runs a student's own JUnit tests, and scores what they catch or cover. JUnit, Mockito and JaCoCo stay in here. */
package playmark.grader.sandbox.studenttests;
