/**
 * Judges a solution's class design by role: replay tells which class drew which sprite, and the rules speak of those
 * classes. ArchUnit stays behind this package. It does not see inside method bodies, so ASM reads those.
 */
package playmark.grader.assignment.designrules;
