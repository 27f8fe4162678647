package playmark.grader.sandbox.compile;

import java.io.Serializable;
import java.util.Map;
import java.util.TreeMap;
import playmark.grader.base.trace.SourceLine;

/**
 * One small change to a source file, which leaves every line where it was.
 *
 * @param start the offset of the first character replaced, and {@code end} of the one after the last
 * @param runsOnce whether it is in a static initialiser, and so shows only in newly loaded classes
 */
public record SmallEdit(String path, int line, int start, int end, String replacement, boolean runsOnce)
        implements Serializable {
    public Map<String, String> applyTo(Map<String, String> sources) {
        Map<String, String> edited = new TreeMap<>(sources);
        edited.computeIfPresent(
                path,
                (unused, text) -> text.substring(0, start)
                        + replacement.replaceAll("\\s*\\R\\s*", " ")
                        + "\n".repeat(text.substring(start, end).split("\\R", -1).length - 1)
                        + text.substring(end));
        return edited;
    }

    public SourceLine place() {
        return new SourceLine(CompileError.fileName(path), line, "");
    }
}
