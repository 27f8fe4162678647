/** Renders self-contained web pages from templates. Mustache stays behind this package. */
package playmark.grader.feedback.html;
