/** Compiled classes, and what both the sandbox and the design rules ask of their hierarchy and instructions. */
package playmark.grader.base.bytecode;
