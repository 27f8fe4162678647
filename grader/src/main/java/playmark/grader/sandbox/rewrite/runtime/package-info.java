/**
 * What rewritten student code calls. Its state is static, so one JVM runs one piece of student code at a time. Most of
 * it is public only because that code lives in other packages.
 */
package playmark.grader.sandbox.rewrite.runtime;
