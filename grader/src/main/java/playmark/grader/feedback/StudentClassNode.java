package playmark.grader.feedback;

import java.util.List;

/**
 * One class in the tree of a student's design.
 *
 * @param name its binary name
 * @param parent the binary name of its superclass, which may be one of the skeleton's
 * @param sprites what replay saw it draw
 */
public record StudentClassNode(String name, String parent, boolean isAbstract, List<String> sprites) {}
