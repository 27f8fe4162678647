/** Checks the files that staff write, without grading anyone. */
package playmark.grader.authoring.lint;
