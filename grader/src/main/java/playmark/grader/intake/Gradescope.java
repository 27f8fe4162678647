package playmark.grader.intake;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import playmark.grader.intake.GradescopeMetadata.Entry;

/** Reads a Gradescope export: a folder for each submission, and one file that says whose each is. */
final class Gradescope {
    static final String METADATA = "submission_metadata.yml";

    private Gradescope() {}

    static Layout read(List<Node> nodes) {
        List<Node> folders = new ArrayList<>();
        List<Node> strays = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        Map<String, Entry> entries = new TreeMap<>();
        for (Node node : nodes) {
            if (node.name().equals(METADATA) && !node.isFolder()) {
                try (InputStream in = node.open()) {
                    GradescopeMetadata.read(in, entries::put);
                } catch (IOException | UncheckedIOException e) {
                    warnings.add(node.path() + " could not be read to its end: " + e.getMessage());
                }
            } else {
                boolean submission = node.isContainer() && folderName(node).matches("submission_\\d+");
                (submission ? folders : strays).add(node);
            }
        }
        List<Bundle> bundles = new ArrayList<>();
        List<String> unnamed = new ArrayList<>();
        for (Node folder : folders) {
            Entry entry = entries.getOrDefault(folderName(folder), new Entry(List.of(), null));
            bundles.add(Bundle.of(handin(folderName(folder), entry), folder));
            if (entry.submitters().isEmpty()) {
                unnamed.add(folder.name());
            }
        }
        if (!unnamed.isEmpty()) {
            warnings.add(METADATA + " is missing, or names no submitter for " + Sorting.some(unnamed)
                    + ". The folder's name is used as the id.");
        }
        folders.forEach(folder -> entries.remove(folderName(folder)));
        // The export may have been cut short or thinned out, so a missing folder must not become a zero.
        entries.forEach((folder, entry) -> warnings.add(METADATA + " lists " + folder + " ("
                + handin(folder, entry).id() + "), but the export has no such folder. It gets no grade."));
        return new Layout(Lms.GRADESCOPE, bundles, strays, warnings);
    }

    private static String folderName(Node node) {
        return node.isFolder() ? node.name() : Archives.withoutEnding(node.name());
    }

    private static Handin handin(String folder, Entry entry) {
        List<Student> students =
                entry.submitters().isEmpty() ? List.of(new Student(folder, "", "", "")) : entry.submitters();
        String id = Stream.of(students.get(0).studentNumber(), students.get(0).email())
                .filter(known -> !known.isEmpty())
                .findFirst()
                .orElse(folder);
        return new Handin(id, students, false, entry.created());
    }
}
