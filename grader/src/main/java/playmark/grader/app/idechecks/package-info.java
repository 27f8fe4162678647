/** Runs a kit's checks inside the student's test JVM, where a debugger can reach them. */
package playmark.grader.app.idechecks;
