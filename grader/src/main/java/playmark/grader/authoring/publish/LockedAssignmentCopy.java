package playmark.grader.authoring.publish;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentLockFile;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.scenario.JsonSchemaFiles;
import playmark.grader.assignment.scenario.LevelFolderReader;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.base.write.TemporaryFolder;
import playmark.grader.base.write.ZipBuilder;

/** The files of an assignment folder that needs nothing outside itself, and keeps its original's revision and points. */
public final class LockedAssignmentCopy {
    /** Keeps a folder with no levels in being, under a name that no game takes for a level's. */
    static final Map<String, String> NO_LEVELS = Map.of("README.md", "This folder has no levels, on purpose.\n");

    private static final String HANDOUT = "HANDOUT.md";
    private static final String LEVELS = "levels";

    private final ScenarioSuite suite;
    private final Assignment assignment;
    private final ZipBuilder files = new ZipBuilder();

    private LockedAssignmentCopy(ScenarioSuite suite) {
        this.suite = suite;
        this.assignment = suite.assignment();
    }

    /** For a platform: every scenario, and no solution's source. */
    public static SortedMap<String, byte[]> withoutSolutions(ScenarioSuite suite) {
        return new LockedAssignmentCopy(suite).with(suite.entries());
    }

    /** For students: the visible scenarios and the levels that they or the game play. */
    public static SortedMap<String, byte[]> visible(ScenarioSuite suite) {
        List<ScenarioSuite.Entry> visible = suite.visibleEntries();
        if (visible.stream().allMatch(entry -> entry.points() == 0)) {
            throw new InputException(
                    suite.assignment().file(),
                    1,
                    "every scenario with points is hidden, so students would have nothing to check");
        }
        return new LockedAssignmentCopy(suite).with(visible);
    }

    private SortedMap<String, byte[]> with(List<ScenarioSuite.Entry> entries) {
        files.add(HANDOUT, assignment.handout().forStudents());
        Path levels = assignment.defaults().levels();
        if (Files.isDirectory(levels)) {
            addLevels(LEVELS, LevelFolderReader.read(levels, assignment.game()));
        }
        entries.forEach(entry -> addScenario(entry.scenario()));
        // With no 'levels', the folder of that name beside the file is played.
        addYaml(
                Assignment.FILE_NAME,
                YamlNode.read(assignment.file())
                        .textWith(Map.of("handout", HANDOUT), Set.of("levels", "starter", "reference", "provided")));
        files.add(AssignmentLockFile.FILE_NAME, lock(entries).text());
        return files.files();
    }

    /** A scenario's own level folder, wherever it was, goes beside the scenario. */
    private void addScenario(Scenario scenario) {
        String path = FileTreeReader.pathFrom(assignment.folder(), scenario.file());
        YamlNode root = YamlNode.read(scenario.file());
        if (root.find("levels").isEmpty()) {
            addYaml(path, TextFileReader.read(scenario.file()));
            return;
        }
        String folder = scenario.id() + ".levels";
        addLevels(folder, scenario.script().setup().files());
        addYaml(path, root.textWith(Map.of("levels", folder.substring(folder.lastIndexOf('/') + 1)), Set.of()));
    }

    private void addLevels(String folder, Map<String, String> levels) {
        (levels.isEmpty() ? NO_LEVELS : levels).forEach((name, text) -> files.add(folder + "/" + name, text));
    }

    /** The schemas stay behind, and an editor would report a line that names one as an error. */
    private void addYaml(String path, String text) {
        files.add(path, JsonSchemaFiles.withoutHeader(text));
    }

    /** Reads the copy as its users will, which proves that it stands alone and plays as the original does. */
    private AssignmentLockFile lock(List<ScenarioSuite.Entry> entries) {
        try (TemporaryFolder scratch = TemporaryFolder.create()) {
            Path folder = scratch.folder();
            files.files().forEach((path, bytes) -> AtomicFileWriter.write(folder.resolve(path), bytes));
            ScenarioSuite copy = ScenarioSuite.read(AssignmentReader.read(folder.resolve(Assignment.FILE_NAME)));
            if (!scripts(copy.entries()).equals(scripts(entries))) {
                throw new IllegalStateException("the copy of " + assignment.title() + " plays other scenarios");
            }
            return AssignmentLockFile.of(suite, copy);
        }
    }

    private static List<String> scripts(List<ScenarioSuite.Entry> entries) {
        return entries.stream().map(entry -> entry.id() + entry.scriptHash()).toList();
    }
}
