/** The seventh area: making, checking and publishing an assignment. */
package playmark.grader.authoring;
