/** Finds the parts of this copy of Playmark: its assignments, its code without them, and its cache. */
package playmark.grader.base.install;
