package playmark.grader.course.export;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import playmark.grader.base.text.Phrases;
import playmark.grader.course.export.GradescopeMetadataReader.Entry;

/** Reads a Gradescope export: a folder for each submission, and one file that says whose each is. */
final class GradescopeLayoutReader {
    static final String METADATA = "submission_metadata.yml";

    private GradescopeLayoutReader() {}

    static ExportLayout read(List<ExportEntry> nodes) {
        List<ExportEntry> folders = new ArrayList<>();
        List<ExportEntry> strays = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        Map<String, Entry> entries = new TreeMap<>();
        for (ExportEntry node : nodes) {
            if (node.name().equals(METADATA) && !node.isFolder()) {
                try (InputStream in = node.open()) {
                    GradescopeMetadataReader.read(in, entries::put);
                } catch (IOException | UncheckedIOException e) {
                    warnings.add(node.path() + " could not be read to its end: " + e.getMessage());
                }
            } else {
                boolean submission = node.isContainer() && node.stem().matches("submission_\\d+");
                (submission ? folders : strays).add(node);
            }
        }
        List<SubmissionFiles> bundles = new ArrayList<>();
        List<String> unnamed = new ArrayList<>();
        for (ExportEntry folder : folders) {
            Entry entry = entries.getOrDefault(folder.stem(), new Entry(List.of(), null));
            bundles.add(SubmissionFiles.of(handin(folder.stem(), entry), folder));
            if (entry.submitters().isEmpty()) {
                unnamed.add(folder.name());
            }
        }
        if (!unnamed.isEmpty()) {
            warnings.add(METADATA + " is missing, or names no submitter for " + Phrases.list(unnamed, 5)
                    + ". The folder's name is used as the id.");
        }
        folders.forEach(folder -> entries.remove(folder.stem()));
        // The export may have been cut short or thinned out, so a missing folder must not become a zero.
        entries.forEach((folder, entry) -> warnings.add(METADATA + " lists " + folder + " ("
                + handin(folder, entry).id() + "), but the export has no such folder. It gets no grade."));
        return new ExportLayout(LmsKind.GRADESCOPE, bundles, strays, warnings);
    }

    private static SubmissionRef handin(String folder, Entry entry) {
        List<StudentIdentity> students =
                entry.submitters().isEmpty() ? List.of(new StudentIdentity(folder, "", "", "")) : entry.submitters();
        String id = Stream.of(students.get(0).studentNumber(), students.get(0).email())
                .filter(known -> !known.isEmpty())
                .findFirst()
                .orElse(folder);
        return new SubmissionRef(id, students, false, entry.created(), 0);
    }
}
