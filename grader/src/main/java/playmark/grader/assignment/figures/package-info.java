/** The numbers of the rules, each stated once, and the formulas by which other files take them. */
package playmark.grader.assignment.figures;
