package playmark.grader.intake;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import playmark.grader.fixtures.Packing;

/** All that an export gives, read at once. Both maps are by id. */
record Opened(
        Lms lms,
        Map<String, Handin> handins,
        Map<String, Submission> submissions,
        List<String> strays,
        List<String> warnings) {

    static Opened zip(Path temp, Map<String, ?> files) {
        return of(Packing.file(temp.resolve("class.zip"), Packing.zip(files)));
    }

    static Opened of(Path path) {
        try (Export export = Export.open(path)) {
            Map<String, Handin> handins = new LinkedHashMap<>();
            export.handins().forEach(handin -> handins.put(handin.id(), handin));
            Map<String, Submission> submissions = new LinkedHashMap<>();
            handins.forEach((id, handin) -> submissions.put(id, export.read(handin)));
            return new Opened(export.lms(), handins, submissions, export.strays(), export.warnings());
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

    Map<String, String> main(String id) {
        return submissions.get(id).main();
    }

    Student student(String id) {
        return handins.get(id).students().get(0);
    }
}
