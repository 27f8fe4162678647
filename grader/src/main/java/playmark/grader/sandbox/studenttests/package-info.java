/** Runs a student's own JUnit tests and scores the branches that they cover. JUnit, Mockito and JaCoCo stay in here. */
package playmark.grader.sandbox.studenttests;
