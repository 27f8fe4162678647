/** What goes into a replay and what comes out. Nothing here knows what was expected. */
package playmark.grader.base.trace;
