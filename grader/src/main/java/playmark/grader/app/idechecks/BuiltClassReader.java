package playmark.grader.app.idechecks;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.sandbox.worker.BuildOutcome;
import playmark.grader.sandbox.worker.SubmissionBuilder;
import playmark.text.Decoding;

/** Reads the classes that a build tool left in a folder. */
final class BuiltClassReader {
    /** Eclipse's compiler, which VS Code uses too, writes a class despite its errors, and leaves this text in it. */
    private static final String UNCOMPILED = "Unresolved compilation problem";

    private BuiltClassReader() {}

    static BuildOutcome build(Path folder) {
        Map<String, byte[]> classes = new TreeMap<>();
        FileTreeReader.read(folder, path -> path.endsWith(".class") && !path.endsWith("-info.class"))
                .forEach((path, bytes) ->
                        classes.put(path.replaceFirst("\\.class$", "").replace('/', '.'), bytes));
        if (classes.isEmpty()) {
            return new BuildOutcome.Failed(
                    "There are no classes in " + TextFileReader.name(folder) + ". Build the project first.");
        }
        BuildOutcome build = SubmissionBuilder.link(new CompiledClasses(classes));
        Map<String, byte[]> game =
                build instanceof BuildOutcome.Built built ? built.main().byName() : classes;
        List<String> broken = game.entrySet().stream()
                .filter(type -> new String(type.getValue(), StandardCharsets.ISO_8859_1).contains(UNCOMPILED))
                .map(Map.Entry::getKey)
                .toList();
        if (!broken.isEmpty()) {
            return new BuildOutcome.Failed(
                    "Your code does not compile. There are errors in " + String.join(", ", broken) + ".");
        }
        return build;
    }

    /** The game's source texts, by path. */
    static Map<String, String> sources(Path kit) {
        Map<String, String> sources = new TreeMap<>();
        FileTreeReader.read(kit.resolve("src/main/java"), path -> path.endsWith(".java"))
                .forEach((path, bytes) -> sources.put(path, Decoding.text(bytes)));
        return sources;
    }
}
