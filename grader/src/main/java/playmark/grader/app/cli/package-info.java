/** The command line. Picocli stays behind this package. */
package playmark.grader.app.cli;
