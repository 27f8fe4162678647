package playmark.grader.worker;

import java.io.Serializable;
import playmark.grader.compile.Classes;

/** A solution that is ready to replay: its rewritten classes, and the name of its world. */
public record Program(Classes rewritten, String worldClass) implements Serializable {}
