/** What a late submission costs. */
package playmark.grader.grading.lateness;
