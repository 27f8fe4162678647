/**
 * The processes in which all that a student wrote is compiled and run, and the parent's side of them. A worker gets
 * sources, classes, levels and input, and never an expectation.
 */
package playmark.grader.sandbox.worker;
