/** The first area: files, text, and the data that all other areas share. */
package playmark.grader.base;
