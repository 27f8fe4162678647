/** What a late submission costs. */
package playmark.grader.lateness;
