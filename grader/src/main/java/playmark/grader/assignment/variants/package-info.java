/** Reads the known mistakes and the other orders of play, each a few edits that turn the reference into a variant. */
package playmark.grader.assignment.variants;
