package playmark.grader.assignment.variants;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import playmark.grader.assignment.figures.NamedFigures;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.read.YamlNode;

/**
 * The variants of a reference solution, each list sorted by file name.
 *
 * @param mistakes wrong solutions, which the scenarios must catch
 * @param orders sound solutions that order a tick differently, which may lose only the points for order
 */
public record VariantCatalogue(List<CatalogueMistake> mistakes, List<ReferenceVariant> orders) {
    private static final int FORMAT = 1;

    public VariantCatalogue {
        mistakes = List.copyOf(mistakes);
        orders = List.copyOf(orders);
    }

    /** Reads the YAML files in a reference's {@code mistakes} and {@code orders} folders. Either may be missing. */
    public static VariantCatalogue read(Path referenceDir, NamedFigures figures) {
        return new VariantCatalogue(
                mistakeFiles(referenceDir, figures).stream()
                        .map(file -> mistake(file, figures))
                        .toList(),
                orderFiles(referenceDir, figures).stream()
                        .map(file -> order(file, figures))
                        .toList());
    }

    /** Reads those in its {@code tricks} folder, which only an audit needs. */
    public static List<CatalogueTrick> tricks(Path referenceDir) {
        return yamlFiles(referenceDir.resolve("tricks")).stream()
                .map(file -> CatalogueTrick.read(idOf(file), root(file)))
                .toList();
    }

    /** Reads those in its {@code earlier} folder. */
    public static List<EarlierSolution> earlier(Path referenceDir) {
        return yamlFiles(referenceDir.resolve(EarlierSolution.FOLDER)).stream()
                .map(file -> EarlierSolution.read(root(file)))
                .toList();
    }

    private static String idOf(Path file) {
        return FilenameUtils.getBaseName(file.toString());
    }

    public static List<Path> mistakeFiles(Path referenceDir, NamedFigures figures) {
        return usable(referenceDir.resolve("mistakes"), figures);
    }

    public static List<Path> orderFiles(Path referenceDir, NamedFigures figures) {
        return usable(referenceDir.resolve("orders"), figures);
    }

    /** An assignment with no figures may borrow another's reference, and then goes without the edits that need them. */
    private static List<Path> usable(Path folder, NamedFigures figures) {
        return yamlFiles(folder).stream()
                .filter(file -> !figures.areLackingFor(TextFileReader.read(file)))
                .toList();
    }

    /** The {@code rule} of a mistake and those that it {@code alsoBreaks}, with their places. */
    public static List<YamlNode> citedRules(Path mistakeFile) {
        YamlNode root = root(mistakeFile);
        return Stream.concat(Stream.of(root.get("rule")), root.itemsOf("alsoBreaks").stream())
                .toList();
    }

    public static List<Path> yamlFiles(Path folder) {
        if (Files.isRegularFile(folder)) {
            throw new InputException(folder, "is a file, not a folder");
        }
        // Editors and archivers leave hidden companions, such as ._name.yaml, which are not YAML.
        return FileTreeReader.list(folder).stream()
                .filter(file ->
                        YamlNode.isYaml(file) && !file.getFileName().toString().startsWith("."))
                .toList();
    }

    private static YamlNode root(Path file) {
        return YamlNode.read(file).allowFormat(FORMAT);
    }

    public static CatalogueMistake mistake(Path file, NamedFigures figures) {
        YamlNode root =
                figures.appliedTo(root(file)).allowKeys("format", "title", "rule", "alsoBreaks", "hint", "edits");
        return new CatalogueMistake(
                variant(file, root),
                root.get("rule").words(),
                root.itemsOf("alsoBreaks").stream().map(YamlNode::words).toList(),
                root.get("hint").words());
    }

    public static ReferenceVariant order(Path file, NamedFigures figures) {
        return variant(file, figures.appliedTo(root(file)).allowKeys("format", "title", "edits"));
    }

    private static ReferenceVariant variant(Path file, YamlNode root) {
        YamlNode edits = root.get("edits");
        if (edits.items().isEmpty()) {
            throw edits.problem("'edits' needs at least one edit");
        }
        return new ReferenceVariant(
                idOf(file),
                root.get("title").words(),
                edits.items().stream().map(SourceEdit::read).toList());
    }
}
