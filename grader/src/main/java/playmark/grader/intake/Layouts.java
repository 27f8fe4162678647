package playmark.grader.intake;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import playmark.grader.input.InputException;

/** Finds the folder in which an export's submissions lie, and the platform that named them. */
final class Layouts {
    static final String ADVICE = "A class is a Canvas, Moodle or Gradescope export, or holds a folder or an archive for"
            + " each student. For one submission, use 'playmark grade'.";
    private static final int MOST_WRAPPERS = 3;
    private static final Set<String> BUILD_FILES = Set.of("pom.xml", "build.gradle", "build.gradle.kts");

    private Layouts() {}

    static Layout recognise(String export, Node root) throws IOException {
        List<Node> nodes = root.children();
        Optional<Layout> known = fromPlatform(nodes);
        if (known.isEmpty() && isOneSubmission(nodes)) {
            throw new InputException(export + ": is one submission, not a class. Use 'playmark grade' for it.");
        }
        Layout layout = known.isPresent() ? known.get() : unwrapped(nodes, 0);
        if (layout.bundles().isEmpty()) {
            throw new InputException(export + ": holds no submissions. " + ADVICE);
        }
        return layout;
    }

    private static Optional<Layout> fromPlatform(List<Node> nodes) {
        return Stream.<Function<List<Node>, Layout>>of(Moodle::read, Gradescope::read, Canvas::read)
                .map(platform -> platform.apply(nodes))
                .filter(Layout::fits)
                .findFirst();
    }

    /** A lone folder is a wrapper, unless what it holds is one student's work. */
    private static Layout unwrapped(List<Node> nodes, int depth) throws IOException {
        List<Node> containers = nodes.stream().filter(Node::isContainer).toList();
        List<Node> loose = nodes.stream().filter(node -> !node.isContainer()).toList();
        List<Node> folders = containers.stream().filter(Node::isFolder).toList();
        if (containers.size() == 1 && folders.size() == 1 && depth < MOST_WRAPPERS) {
            List<Node> inner = folders.get(0).children();
            Optional<Layout> known = fromPlatform(inner);
            if (known.isPresent()) {
                return known.get().withStrays(loose);
            }
            if (!isOneSubmission(inner) && inner.stream().anyMatch(Node::isContainer)) {
                Layout layout = unwrapped(inner, depth + 1);
                if (depth == 0 || layout.bundles().size() > 1) {
                    return layout.withStrays(loose);
                }
            }
        }
        List<String> warnings = containers.size() == 1
                ? List.of(containers.get(0).path() + " is taken as the only submission. If it is the class, name it"
                        + " directly.")
                : List.of();
        return new Layout(Lms.NONE, containers.stream().map(Layouts::plain).toList(), loose, warnings);
    }

    private static Bundle plain(Node node) {
        String name = node.isFolder() ? node.name() : Archives.withoutEnding(node.name());
        return Bundle.of(new Handin(name, List.of(new Student(name, "", "", "")), false, null), node);
    }

    /** A source file that lies beside several projects is a stray, and does not make them one. */
    private static boolean isOneSubmission(List<Node> nodes) {
        boolean sources = nodes.stream().anyMatch(Layouts::isSourceFolder);
        boolean build = nodes.stream().anyMatch(Layouts::isBuildFile);
        boolean java = nodes.stream().anyMatch(node -> !node.isFolder() && Haul.isSource(node.name()));
        return (sources && build) || ((sources || java) && !holdsSeveral(nodes));
    }

    /** Two projects, or two folders with a source file of one name, are two students' work. */
    private static boolean holdsSeveral(List<Node> nodes) {
        Set<String> seen = new HashSet<>();
        return nodes.stream().filter(Layouts::isProject).limit(2).count() == 2
                || nodes.stream()
                        .filter(node -> !isSourceFolder(node))
                        .flatMap(Layouts::inside)
                        .map(Node::name)
                        .filter(name -> Haul.isSource(name) && !name.equals("package-info.java"))
                        .anyMatch(name -> !seen.add(name));
    }

    private static boolean isProject(Node node) {
        return node.isFolder()
                ? inside(node).anyMatch(child -> isSourceFolder(child) || isBuildFile(child))
                : Archives.isArchive(node.name());
    }

    /** A folder that cannot be listed is reported when it is read. */
    private static Stream<Node> inside(Node node) {
        try {
            return node.isFolder() ? node.children().stream() : Stream.empty();
        } catch (IOException unreadable) {
            return Stream.empty();
        }
    }

    private static boolean isSourceFolder(Node node) {
        return node.name().equals("src") && node.isFolder();
    }

    private static boolean isBuildFile(Node node) {
        return BUILD_FILES.contains(node.name());
    }
}
