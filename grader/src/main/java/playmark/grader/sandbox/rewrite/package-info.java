/** Rewrites students' bytecode so that it is bounded and repeatable, and loads it. */
package playmark.grader.sandbox.rewrite;
