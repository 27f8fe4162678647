/** The scenario language: reads a file into the input of each tick and what is expected when. */
package playmark.grader.assignment.scenario;
