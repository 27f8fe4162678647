/** Serves a page to this machine's browser alone. */
package playmark.grader.app.web;
