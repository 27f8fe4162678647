/** Reads the files that staff write, and says where they are wrong. SnakeYAML stays behind this package. */
package playmark.grader.base.read;
