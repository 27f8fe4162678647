/** The page on which staff mark submissions by hand. */
package playmark.grader.app.mark;
