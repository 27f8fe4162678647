/** Makes small faults in a solution with PIT's engine, and switches them on one at a time. */
package playmark.grader.sandbox.faults;
