package playmark.grader.course.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a folder of git clones, each named {@code [prefix-]account}. */
final class CloneLayoutReader {
    private CloneLayoutReader() {}

    static ExportLayout read(List<ExportEntry> nodes, ExportHints hints) {
        List<ExportEntry> containers =
                nodes.stream().filter(ExportEntry::isContainer).toList();
        // Some students' uploads have a repository in them, which does not make the class one of clones.
        if (2
                        * containers.stream()
                                .filter(node -> GitClone.at(node).isPresent())
                                .count()
                <= containers.size()) {
            return new ExportLayout(LmsKind.GIT, List.of(), nodes, List.of());
        }
        String prefix = hints.prefixOf(
                        containers.stream().map(CloneLayoutReader::nameOf).toList())
                .orElse("");
        List<SubmissionFiles> bundles = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        for (ExportEntry node : containers) {
            String name = nameOf(node);
            String account = name.startsWith(prefix) && !name.equals(prefix) ? name.substring(prefix.length()) : name;
            var handin = new SubmissionRef(name, List.of(StudentIdentity.ofAccount(account, account)), false, null, 0);
            Optional<GitClone> clone = GitClone.at(node);
            if (clone.isEmpty()) {
                warnings.add(node.path() + " is no clone, so its files are graded as they are.");
                bundles.add(SubmissionFiles.of(handin, node));
            } else if (clone.get().isEmpty()) {
                warnings.add(node.path() + " has no commit on its branch, so it gets no grade.");
            } else {
                bundles.add(
                        SubmissionFiles.of(handin.withVersion(new SubmissionVersion(GitClone.HEAD, 1, 1), null), node));
            }
        }
        return new ExportLayout(
                LmsKind.GIT,
                bundles,
                nodes.stream().filter(node -> !node.isContainer()).toList(),
                warnings);
    }

    private static String nameOf(ExportEntry node) {
        return node.isFolder() ? node.name().replaceFirst("\\.git$", "") : node.stem();
    }
}
