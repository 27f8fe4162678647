/** Draws a private variant of an assignment from a secret: other figures, twists in the rules, and other hidden scenarios. */
package playmark.grader.authoring.vary;
