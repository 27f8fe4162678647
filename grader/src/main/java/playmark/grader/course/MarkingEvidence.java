package playmark.grader.course;

import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.read.InputException;
import playmark.grader.base.result.StoredResult;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.feedback.StudentClassNode;

/**
 * What a marker is shown of one submission.
 *
 * @param sources the game's, and then the tests', by path
 * @param result null if a run was stopped before it had one for these sources
 */
public record MarkingEvidence(
        String hash, Map<String, String> sources, @Nullable StoredResult result, List<StudentClassNode> classes) {
    private static final JsonMapper JSON = new JsonMapper();

    public static MarkingEvidence read(Path results, String id) {
        SubmissionFolder folder = new ResultsFolder(results).of(id);
        StoredSubmission stored = folder.stored()
                .orElseThrow(() ->
                        new InputException(results, "a submission has gone since grade-class last ran; run it again"));
        Map<String, String> sources = new LinkedHashMap<>();
        Stream.ofNullable(stored.sources())
                .flatMap(all -> Stream.of(all.main(), all.tests()))
                .forEach(some -> new TreeMap<>(some).forEach(sources::putIfAbsent));
        return new MarkingEvidence(
                stored.hash(),
                sources,
                folder.current()
                        .filter(result -> result.stamp().submission().equals(stored.hash()))
                        .orElse(null),
                classesIn(folder));
    }

    private static List<StudentClassNode> classesIn(SubmissionFolder folder) {
        try {
            return List.of(JSON.readValue(classesFile(folder).toFile(), StudentClassNode[].class));
        } catch (IOException untilTheNextRun) {
            return List.of();
        }
    }

    /** Keeps the one part that no other file of the folder has. */
    static void storeClasses(SubmissionFolder folder, List<StudentClassNode> classes) {
        AtomicFileWriter.stream(classesFile(folder), out -> JSON.writeValue(out, classes));
    }

    private static Path classesFile(SubmissionFolder folder) {
        return folder.folder().resolve("classes.json");
    }
}
