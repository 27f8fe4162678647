/** The student kit: making one, packing a submission from one, and bringing one up to date. */
package playmark.grader.authoring.kit;
