/** What all that {@code publish} makes has in common: a copy of the assignment that stands alone, and templates. */
package playmark.grader.authoring.publish;
