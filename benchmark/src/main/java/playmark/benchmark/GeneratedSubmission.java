package playmark.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import playmark.grader.base.write.AtomicFileWriter;

/**
 * One generated submission.
 *
 * @param id the name of its folder and of its outermost package
 * @param repeatable whether it plays the same game twice without the grader's rewriting
 * @param main the game's sources by path, and {@code tests} likewise
 */
record GeneratedSubmission(
        String id, SubmissionKind kind, boolean repeatable, Map<String, String> main, Map<String, String> tests) {
    /** Writes a folder for each submission, and returns the folder that holds them. */
    static Path writeAll(List<GeneratedSubmission> submissions, Path folder) {
        for (GeneratedSubmission submission : submissions) {
            submission.writeTo(folder.resolve(submission.id()));
        }
        return folder;
    }

    void writeTo(Path project) {
        main.forEach((path, text) -> AtomicFileWriter.write(project.resolve("src/main/java/" + path), text));
        tests.forEach((path, text) -> AtomicFileWriter.write(project.resolve("src/test/java/" + path), text));
    }
}
