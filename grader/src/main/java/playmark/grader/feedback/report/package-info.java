/** Renders results and traces for people and for scripts. Jackson writes the JSON. */
package playmark.grader.feedback.report;
