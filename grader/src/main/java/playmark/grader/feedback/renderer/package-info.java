/** The one renderer, which draws any game's frames in a browser for both the play page and the report. */
package playmark.grader.feedback.renderer;
