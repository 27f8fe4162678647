package playmark.grader.assignment.variants;

import java.util.Collection;
import java.util.List;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.YamlNode;
import playmark.text.Spelling;

/**
 * One replacement in one source file.
 *
 * @param file the source file's name, with as many of its folders as it takes to tell it from the others
 * @param yamlFile the file that asks for this edit, and {@code yamlLine} its line there; errors point to them
 */
public record SourceEdit(String file, String find, String replace, String yamlFile, int yamlLine) {
    public static SourceEdit read(YamlNode node) {
        node.allowKeys("file", "find", "replace");
        YamlNode find = node.get("find");
        if (find.text().isEmpty()) {
            throw find.problem("'find' must not be empty");
        }
        return new SourceEdit(
                node.get("file").text(), find.text(), node.get("replace").text(), node.file(), node.line());
    }

    /** The one path that this edit's file name means. */
    public String pathAmong(Collection<String> paths) {
        List<String> matches =
                paths.stream().filter(path -> ("/" + path).endsWith("/" + file)).toList();
        if (matches.isEmpty()) {
            List<String> names = paths.stream()
                    .map(path -> path.substring(path.lastIndexOf('/') + 1))
                    .toList();
            throw problem(Spelling.unknown("source file", file, names));
        }
        if (matches.size() > 1) {
            throw problem(file + " could be any of " + String.join(", ", matches) + ": give its folder too");
        }
        return matches.get(0);
    }

    String applyTo(String source) {
        // YAML gives every line break as \n, whatever a checkout has done to the sources.
        String text = source.replace("\r\n", "\n");
        int start = text.indexOf(find);
        if (start < 0) {
            throw problem("the text to find is not in " + file);
        }
        if (start != text.lastIndexOf(find)) {
            throw problem("the text to find is in " + file + " more than once: quote more of it");
        }
        return text.substring(0, start) + replace + text.substring(start + find.length());
    }

    private InputException problem(String cause) {
        return new InputException(yamlFile, yamlLine, cause);
    }
}
