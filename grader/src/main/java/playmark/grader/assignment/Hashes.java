package playmark.grader.assignment;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import playmark.grader.input.Digest;
import playmark.grader.input.TextFile;
import playmark.grader.install.Skeleton;
import playmark.grader.scenario.LevelFolder;
import playmark.grader.trace.Script;
import playmark.stage.DiceScript;
import playmark.stage.Input;
import playmark.stage.Setup;

/** Names the parts of an assignment by their content. */
final class Hashes {
    private static final int REVISION_LENGTH = 8;

    private Hashes() {}

    /** Changes when, and only when, a replay of the script could. */
    static String of(Script script) {
        Setup setup = script.setup();
        Digest digest = new Digest()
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
        return digest.hex();
    }

    /** Changes with all that makes a kit outdated: the assignment's content, and the provided code. */
    static String revision(Assignment assignment, List<Suite.Entry> entries) {
        return shortened(new Digest()
                .add(content(assignment, entries))
                .add(new Skeleton(assignment.game()).sources())
                .hex());
    }

    /** Changes with the assignment's file, its handout, its levels and any of its scenarios. */
    static String content(Assignment assignment, List<Suite.Entry> entries) {
        Path levels = assignment.defaults().levels();
        Digest digest = new Digest()
                .add(TextFile.read(assignment.file()))
                .add(TextFile.read(assignment.handout().file()))
                .add(Files.isDirectory(levels) ? LevelFolder.read(levels, assignment.game()) : Map.of());
        for (Suite.Entry entry : entries) {
            digest.add(entry.id())
                    .add(entry.scriptHash())
                    .add(TextFile.read(entry.scenario().file()));
        }
        return digest.hex();
    }

    static String shortened(String hash) {
        return hash.substring(0, REVISION_LENGTH);
    }
}
