package playmark.grader.authoring.publish;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentLockFile;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.scenario.JsonSchemaFiles;
import playmark.grader.assignment.scenario.LevelFolderReader;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.read.YamlTextEditor;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.text.Resources;

/** A copy of an assignment for an instructor to change. Unlike a {@link LockedAssignmentCopy} it has comments, and no lock. */
public final class EditableAssignmentCopy {
    private static final List<String> SOLUTIONS = List.of("starter", "reference");

    private final Assignment assignment;
    private final Path target;
    private final SortedMap<String, byte[]> files = new TreeMap<>();

    /** What has been copied so far, and where to. */
    private final Map<Path, Path> places = new LinkedHashMap<>();

    private EditableAssignmentCopy(Assignment assignment, Path target) {
        this.assignment = assignment;
        this.target = target.toAbsolutePath().normalize();
    }

    /** Refuses a folder that holds anything. Gives the copy as its users will read it. */
    public static ScenarioSuite write(Assignment assignment, Path folder) {
        return write(files(assignment, folder), folder);
    }

    static ScenarioSuite write(Map<String, byte[]> files, Path folder) {
        files.forEach((path, bytes) -> AtomicFileWriter.write(folder.resolve(path), bytes));
        return ScenarioSuite.read(AssignmentReader.read(folder.resolve(Assignment.FILE_NAME)));
    }

    static Map<String, byte[]> files(Assignment assignment, Path folder) {
        requireFree(assignment, folder);
        var copy = new EditableAssignmentCopy(assignment, folder);
        copy.collect(ScenarioSuite.read(assignment));
        return copy.files;
    }

    /** Refuses a folder that a copy of an assignment cannot go into. */
    public static void requireFree(Assignment assignment, Path folder) {
        Path target = folder.toAbsolutePath().normalize();
        if (target.startsWith(assignment.folder())) {
            throw new InputException(target, "is inside the assignment, whose suite would take in the copy");
        }
        if (Files.isRegularFile(target)) {
            throw new InputException(target, "is a file, not a folder");
        }
        if (!FileTreeReader.list(target).isEmpty()) {
            throw new InputException(target, "is not empty; name a new folder");
        }
    }

    private void collect(ScenarioSuite suite) {
        addFolder(
                assignment.folder(),
                target,
                path -> !path.equals(AssignmentLockFile.FILE_NAME) && !path.startsWith("out/"));
        files.remove(FileTreeReader.pathFrom(assignment.folder(), assignment.file()));
        addYaml(assignment.file(), target.resolve(Assignment.FILE_NAME), JsonSchemaFiles.ASSIGNMENT);
        for (ScenarioSuite.Entry entry : suite.entries()) {
            Path file = entry.scenario().file();
            addYaml(file, target.resolve(FileTreeReader.pathFrom(assignment.folder(), file)), JsonSchemaFiles.SCENARIO);
        }
        for (JsonSchemaFiles schema : JsonSchemaFiles.values()) {
            add(target.resolve(schema.path()), schema.text());
        }
        add(target.resolve(".vscode/settings.json"), Resources.text(EditableAssignmentCopy.class, "settings.json"));
    }

    private void addYaml(Path file, Path copy, JsonSchemaFiles schema) {
        String text = TextFileReader.read(file);
        YamlNode root = YamlNode.read(file);
        var edits = new YamlTextEditor(text);
        // Solutions first, since other files, such as the handout, may lie inside one.
        List<String> keys = schema == JsonSchemaFiles.SCENARIO
                ? List.of("levels")
                : Stream.concat(SOLUTIONS.stream(), root.entries().keySet().stream())
                        .distinct()
                        .toList();
        keys.forEach(key -> root.find(key).ifPresent(value -> repoint(key, value, file, copy, edits)));
        add(copy, schema.header(copy, target) + JsonSchemaFiles.withoutHeader(edits.result()));
    }

    /** Brings in whatever a value names outside the assignment's folder, whichever key it is under. */
    private void repoint(String key, YamlNode value, Path file, Path copy, YamlTextEditor edits) {
        if (value.isMap() || value.isList()) {
            (value.isMap() ? value.entries().values() : value.items())
                    .forEach(inner -> repoint(key, inner, file, copy, edits));
        } else if (leadsOut(value, file)) {
            Path place = placeOf(key, value.pathFrom(file).normalize());
            String path = FileTreeReader.pathFrom(copy.resolveSibling(".").normalize(), place);
            edits.replace(value, path.matches("[\\w./-]+") ? path : YamlNode.quote(path.isEmpty() ? "." : path));
        }
    }

    private static boolean leadsOut(YamlNode value, Path file) {
        try {
            String text = value.text().replace('\\', '/');
            return (text.contains("..") || Path.of(text).isAbsolute())
                    && Files.exists(value.pathFrom(file).normalize());
        } catch (InvalidPathException notAPath) {
            return false;
        }
    }

    private Path placeOf(String key, Path source) {
        for (Map.Entry<Path, Path> copied : places.entrySet()) {
            if (source.startsWith(copied.getKey())) {
                return copied.getValue().resolve(FileTreeReader.pathFrom(copied.getKey(), source));
            }
        }
        if (!Files.isDirectory(source)) {
            Path place = free(String.valueOf(source.getFileName()));
            add(place, TextFileReader.read(source));
            places.put(source, place);
            return place;
        }
        // Anywhere but in a solution, a YAML file would be taken for a scenario.
        Path place = free(key);
        addFolder(
                source,
                place,
                path -> !path.equals("pom.xml") && (SOLUTIONS.contains(key) || !YamlNode.isYaml(Path.of(path))));
        if (key.equals("levels")
                && LevelFolderReader.names(source, assignment.game()).isEmpty()) {
            LockedAssignmentCopy.NO_LEVELS.forEach((name, text) -> add(place.resolve(name), text));
        }
        return place;
    }

    private Path free(String wanted) {
        String name = wanted;
        for (int number = 2;
                files.containsKey(name) || !files.subMap(name + "/", name + "0").isEmpty();
                number++) {
            name = number + "-" + wanted;
        }
        return target.resolve(name);
    }

    private void addFolder(Path source, Path place, Predicate<String> wanted) {
        FileTreeReader.read(source, wanted.and(path -> !path.startsWith("target/")))
                .forEach((path, bytes) -> files.put(FileTreeReader.pathFrom(target, place.resolve(path)), bytes));
        places.put(source, place);
    }

    private void add(Path place, String text) {
        files.put(FileTreeReader.pathFrom(target, place), text.getBytes(StandardCharsets.UTF_8));
    }
}
