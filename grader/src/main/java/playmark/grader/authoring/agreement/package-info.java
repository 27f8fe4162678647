/** Checks that an assignment's reference, figures, handout and scenarios agree. */
package playmark.grader.authoring.agreement;
