/** Tells whether a suite deserves to give grades, by playing it on solutions that are known to be right or wrong. */
package playmark.grader.authoring.audit;
