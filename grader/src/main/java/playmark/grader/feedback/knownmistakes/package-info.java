/** Explains failures from what the reference and its known mistakes do. Nothing here has a say in a score. */
package playmark.grader.feedback.knownmistakes;
