package playmark.grader.course.export;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import playmark.grader.base.read.InputException;
import playmark.grader.grading.intake.ArchiveLister;
import playmark.grader.grading.intake.SourceCollector;

/** Finds the folder in which an export's submissions lie, and the platform that named them. */
final class ExportLayoutDetector {
    static final String ADVICE =
            "A class is an LMS's or Gradescope's export, or holds a clone, a folder or an archive for"
                    + " each student. For one submission, use 'playmark grade'.";
    private static final int MOST_WRAPPERS = 3;
    private static final Set<String> BUILD_FILES = Set.of("pom.xml", "build.gradle", "build.gradle.kts");

    private final ExportHints hints;

    ExportLayoutDetector(ExportHints hints) {
        this.hints = hints;
    }

    ExportLayout recognise(String export, ExportEntry root) throws IOException {
        List<ExportEntry> nodes = root.children();
        Optional<ExportLayout> known = fromPlatform(nodes);
        if (known.isEmpty() && isOneSubmission(nodes)) {
            throw new InputException(export + ": is one submission, not a class. Use 'playmark grade' for it.");
        }
        ExportLayout layout = known.isPresent() ? known.get() : unwrapped(nodes, 0);
        if (layout.bundles().isEmpty()) {
            throw new InputException(export + ": holds no submissions. " + ADVICE);
        }
        return layout;
    }

    private Optional<ExportLayout> fromPlatform(List<ExportEntry> nodes) {
        return Stream.<Function<List<ExportEntry>, ExportLayout>>of(
                        MoodleLayoutReader::read,
                        GradescopeLayoutReader::read,
                        each -> CloneLayoutReader.read(each, hints),
                        each -> BlackboardLayoutReader.read(each, hints),
                        each -> BrightspaceLayoutReader.read(each, hints),
                        CanvasLayoutReader::read)
                .map(platform -> platform.apply(nodes))
                .filter(ExportLayout::fits)
                .findFirst();
    }

    /** A lone folder is a wrapper, unless what it holds is one student's work. */
    private ExportLayout unwrapped(List<ExportEntry> nodes, int depth) throws IOException {
        List<ExportEntry> containers =
                nodes.stream().filter(ExportEntry::isContainer).toList();
        List<ExportEntry> loose =
                nodes.stream().filter(node -> !node.isContainer()).toList();
        List<ExportEntry> folders =
                containers.stream().filter(ExportEntry::isFolder).toList();
        if (containers.size() == 1 && folders.size() == 1 && depth < MOST_WRAPPERS) {
            List<ExportEntry> inner = folders.get(0).children();
            Optional<ExportLayout> known = fromPlatform(inner);
            if (known.isPresent()) {
                return known.get().withStrays(loose);
            }
            if (!isOneSubmission(inner) && inner.stream().anyMatch(ExportEntry::isContainer)) {
                ExportLayout layout = unwrapped(inner, depth + 1);
                if (depth == 0 || layout.bundles().size() > 1) {
                    return layout.withStrays(loose);
                }
            }
        }
        List<String> warnings = containers.size() == 1
                ? List.of(containers.get(0).path() + " is taken as the only submission. If it is the class, name it"
                        + " directly.")
                : List.of();
        return new ExportLayout(
                LmsKind.NONE,
                containers.stream().map(ExportLayoutDetector::plain).toList(),
                loose,
                warnings);
    }

    private static SubmissionFiles plain(ExportEntry node) {
        String name = node.stem();
        return SubmissionFiles.of(
                new SubmissionRef(name, List.of(new StudentIdentity(name, "", "", "")), false, null, 0), node);
    }

    /** A source file that lies beside several projects is a stray, and does not make them one. */
    private static boolean isOneSubmission(List<ExportEntry> nodes) {
        boolean sources = nodes.stream().anyMatch(ExportLayoutDetector::isSourceFolder);
        boolean build = nodes.stream().anyMatch(ExportLayoutDetector::isBuildFile);
        boolean java = nodes.stream().anyMatch(node -> !node.isFolder() && SourceCollector.isSource(node.name()));
        return (sources && build) || ((sources || java) && !holdsSeveral(nodes));
    }

    /** Two projects, or two folders with a source file of one name, are two students' work. */
    private static boolean holdsSeveral(List<ExportEntry> nodes) {
        Set<String> seen = new HashSet<>();
        return nodes.stream().filter(ExportLayoutDetector::isProject).limit(2).count() == 2
                || nodes.stream()
                        .filter(node -> !isSourceFolder(node))
                        .flatMap(ExportLayoutDetector::inside)
                        .map(ExportEntry::name)
                        .filter(name -> SourceCollector.isSource(name) && !name.equals("package-info.java"))
                        .anyMatch(name -> !seen.add(name));
    }

    private static boolean isProject(ExportEntry node) {
        return node.isFolder()
                ? inside(node).anyMatch(child -> isSourceFolder(child) || isBuildFile(child))
                : ArchiveLister.isArchive(node.name());
    }

    /** A folder that cannot be listed is reported when it is read. */
    private static Stream<ExportEntry> inside(ExportEntry node) {
        try {
            return node.isFolder() ? node.children().stream() : Stream.empty();
        } catch (IOException unreadable) {
            return Stream.empty();
        }
    }

    private static boolean isSourceFolder(ExportEntry node) {
        return node.name().equals("src") && node.isFolder();
    }

    private static boolean isBuildFile(ExportEntry node) {
        return BUILD_FILES.contains(node.name());
    }
}
