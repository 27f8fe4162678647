package playmark.grader.junit;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import playmark.grader.compile.Classes;
import playmark.grader.input.FileTree;
import playmark.grader.input.TextFile;
import playmark.grader.worker.Build;
import playmark.grader.worker.Builder;
import playmark.text.Decoding;

/** Reads the classes that a build tool left in a folder. */
final class ProjectClasses {
    /** Eclipse's compiler, which VS Code uses too, writes a class despite its errors, and leaves this text in it. */
    private static final String UNCOMPILED = "Unresolved compilation problem";

    private ProjectClasses() {}

    static Build build(Path folder) {
        Map<String, byte[]> classes = new TreeMap<>();
        FileTree.read(folder, path -> path.endsWith(".class") && !path.endsWith("-info.class"))
                .forEach((path, bytes) ->
                        classes.put(path.replaceFirst("\\.class$", "").replace('/', '.'), bytes));
        if (classes.isEmpty()) {
            return new Build.Failed("There are no classes in " + TextFile.name(folder) + ". Build the project first.");
        }
        Build build = Builder.link(new Classes(classes));
        Map<String, byte[]> game =
                build instanceof Build.Built built ? built.main().byName() : classes;
        List<String> broken = game.entrySet().stream()
                .filter(type -> new String(type.getValue(), StandardCharsets.ISO_8859_1).contains(UNCOMPILED))
                .map(Map.Entry::getKey)
                .toList();
        if (!broken.isEmpty()) {
            return new Build.Failed(
                    "Your code does not compile. There are errors in " + String.join(", ", broken) + ".");
        }
        return build;
    }

    /** The game's source texts, by path. */
    static Map<String, String> sources(Path kit) {
        Map<String, String> sources = new TreeMap<>();
        FileTree.read(kit.resolve("src/main/java"), path -> path.endsWith(".java"))
                .forEach((path, bytes) -> sources.put(path, Decoding.text(bytes)));
        return sources;
    }
}
