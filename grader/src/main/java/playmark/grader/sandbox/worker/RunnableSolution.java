package playmark.grader.sandbox.worker;

import java.io.Serializable;
import playmark.grader.base.bytecode.CompiledClasses;

/** A solution that is ready to replay: its rewritten classes, and the name of its world. */
public record RunnableSolution(CompiledClasses rewritten, String worldClass) implements Serializable {}
