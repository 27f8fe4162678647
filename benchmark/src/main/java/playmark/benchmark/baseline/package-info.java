/** The autograder that Playmark is compared with. It runs inside each submission's own test JVM. */
package playmark.benchmark.baseline;
