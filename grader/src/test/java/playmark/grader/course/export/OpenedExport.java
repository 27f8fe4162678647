package playmark.grader.course.export;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import playmark.grader.fixtures.Packing;
import playmark.grader.grading.intake.SubmissionSources;

/** All that an export gives, read at once. Both maps are by id. */
public record OpenedExport(
        LmsKind lms,
        Map<String, SubmissionRef> handins,
        Map<String, SubmissionSources> submissions,
        List<String> strays,
        List<String> warnings) {

    static OpenedExport zip(Path temp, Map<String, ?> files) {
        return of(Packing.file(temp.resolve("class.zip"), Packing.zip(files)));
    }

    public static OpenedExport of(Path path) {
        try (ClassExport export = ClassExport.open(path)) {
            Map<String, SubmissionRef> handins = new LinkedHashMap<>();
            export.handins().forEach(handin -> handins.put(handin.id(), handin));
            Map<String, SubmissionSources> submissions = new LinkedHashMap<>();
            handins.forEach((id, handin) -> submissions.put(id, export.read(handin)));
            return new OpenedExport(export.lms(), handins, submissions, export.strays(), export.warnings());
        }
    }

    /** A source file that says whose it is. */
    static String world(String owner) {
        return "public class World { /* " + owner + " */ }";
    }

    /** A submission of only that file. */
    static Map<String, String> work(String owner) {
        return Map.of("World.java", world(owner));
    }

    public Map<String, String> main(String id) {
        return submissions.get(id).main();
    }

    StudentIdentity student(String id) {
        return handins.get(id).students().get(0);
    }
}
