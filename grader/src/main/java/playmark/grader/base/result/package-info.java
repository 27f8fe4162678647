/** A grade as data: what the judging stages produce and the reports render. */
package playmark.grader.base.result;
