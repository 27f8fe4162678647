/** Compiled classes as data, which both the sandbox and the design rules read. */
package playmark.grader.base.bytecode;
