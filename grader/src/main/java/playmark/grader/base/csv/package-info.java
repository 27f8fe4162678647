/** Reads the CSV files that staff save, and writes ours. Commons CSV stays behind this package. */
package playmark.grader.base.csv;
