/** The jar's entry point, compiled for Java 8 so that a Java too old for the rest can say so. */
package playmark.grader.start;
