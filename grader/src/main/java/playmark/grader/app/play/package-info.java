/** Lets a person play a solution, in a browser or a terminal, and saves their game as a scenario. */
package playmark.grader.app.play;
