package playmark.grader.assignment;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import playmark.grader.assignment.scenario.LevelFolderReader;
import playmark.grader.base.install.SkeletonFiles;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.trace.ReplayScript;
import playmark.stage.DiceScript;
import playmark.stage.Input;
import playmark.stage.Setup;

/** Names the parts of an assignment by their content. */
final class AssignmentHashes {
    private static final int REVISION_LENGTH = 8;

    private AssignmentHashes() {}

    /** Changes when, and only when, a replay of the script could. */
    static String of(ReplayScript script) {
        Setup setup = script.setup();
        ContentHash digest = new ContentHash()
                .add(setup.files())
                .add(setup.level())
                .add(setup.lives())
                .add(setup.seed())
                .add(setup.options());
        digest.add(new TreeMap<>(setup.dice().everyone()).toString());
        for (DiceScript.Asker asker : setup.dice().askers()) {
            digest.add(asker.sprite() + " " + asker.x() + " " + asker.y() + new TreeMap<>(asker.dice()));
        }
        for (Input input : script.inputs()) {
            digest.add(input.equals(Input.NONE) ? "" : input.toString());
        }
        script.waits().forEach(wait -> digest.add(wait.toString()));
        return digest.hex();
    }

    /** Changes with all that makes a kit outdated: the assignment's content, and the provided code. */
    static String revision(Assignment assignment, List<ScenarioSuite.Entry> entries) {
        return shortened(new ContentHash()
                .add(content(assignment, entries))
                .add(new SkeletonFiles(assignment.game()).sources())
                .hex());
    }

    /** Changes with the assignment's file, its handout, its levels and any of its scenarios. */
    static String content(Assignment assignment, List<ScenarioSuite.Entry> entries) {
        Path levels = assignment.defaults().levels();
        ContentHash digest = new ContentHash()
                .add(TextFileReader.read(assignment.file()))
                .add(TextFileReader.read(assignment.handout().file()))
                .add(Files.isDirectory(levels) ? LevelFolderReader.read(levels, assignment.game()) : Map.of());
        for (ScenarioSuite.Entry entry : entries) {
            digest.add(entry.id())
                    .add(entry.scriptHash())
                    .add(TextFileReader.read(entry.scenario().file()));
        }
        return digest.hex();
    }

    static String shortened(String hash) {
        return hash.substring(0, REVISION_LENGTH);
    }
}
