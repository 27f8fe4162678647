/** Writes files so that none is ever seen half written. */
package playmark.grader.base.write;
