package playmark.grader.app.play;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.scenario.JsonSchemaFiles;
import playmark.grader.assignment.scenario.ScenarioWriter;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.base.write.OutputException;
import playmark.stage.Input;

/** Keeps the last game as a scenario. It never waits for a worker, so it can save while a tick is stuck. */
public final class PlayedGameSaver {
    private final Path lastGame;
    private final @Nullable Path record;
    private final Consumer<String> warn;
    private final List<Input> inputs = new ArrayList<>();
    private final Set<String> warned = new HashSet<>();
    private MatchSetup match;
    private String recorded = "";
    private boolean unsaved;
    private @Nullable Path saved;

    /**
     * Refuses a {@code record} file that is already there.
     *
     * @param out the folder for {@code last-game.yaml}
     * @param warn is told once of each reason why a game could not be saved
     */
    public PlayedGameSaver(MatchSetup match, Path out, @Nullable Path record, Consumer<String> warn) {
        this.match = match;
        this.lastGame = out.resolve(ScenarioWriter.LAST_GAME);
        this.record = record;
        this.warn = warn;
        if (record != null) {
            checkFree(record);
        }
    }

    private static void checkFree(Path file) {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new InputException(file, "already exists; remove it, or record to another file");
        }
        Path folder = file.toAbsolutePath().getParent();
        while (folder != null && !Files.exists(folder)) {
            folder = folder.getParent();
        }
        if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new InputException(file, "cannot be written");
        }
    }

    /** Where games are to be saved. */
    public List<Path> files() {
        return record == null ? List.of(lastGame) : List.of(lastGame, record);
    }

    /** The game before stays in the files until this one has a tick or an end, so reloading the page loses nothing. */
    synchronized void begin(MatchSetup next) {
        save();
        match = next;
        inputs.clear();
    }

    synchronized void add(Input input) {
        inputs.add(input);
        unsaved = true;
    }

    synchronized void end() {
        unsaved = true;
        save();
    }

    /** Brings the files up to date, and gives the one to tell the player of, if a game has been saved. */
    public synchronized Optional<Path> save() {
        if (unsaved) {
            unsaved = false;
            saved = write(lastGame, text(lastGame, "")) ? lastGame : null;
            if (record != null && writeRecord(record)) {
                saved = record;
            }
        }
        return Optional.ofNullable(saved);
    }

    private boolean writeRecord(Path file) {
        String text = text(file, JsonSchemaFiles.SCENARIO.header(file, JsonSchemaFiles.homeOf(file)));
        if (Files.exists(file) && !holds(file, recorded) && !holds(file, text)) {
            warnOnce(TextFileReader.name(file) + " has been changed by someone else, so it is left as it is.");
            return false;
        }
        boolean written = write(file, text);
        if (written && recorded.isEmpty()) {
            write(
                    JsonSchemaFiles.homeOf(file).resolve(JsonSchemaFiles.SCENARIO.path()),
                    JsonSchemaFiles.SCENARIO.text());
        }
        recorded = written ? text : recorded;
        return written;
    }

    private static boolean holds(Path file, String text) {
        try {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            return Files.size(file) == bytes.length && Arrays.equals(Files.readAllBytes(file), bytes);
        } catch (IOException unreadable) {
            return false;
        }
    }

    private String text(Path file, String header) {
        String chosen = match.chosenFile();
        String title = "A game of " + match.game().title() + (chosen == null ? "" : " on " + chosen);
        var script = new ReplayScript(match.setup(), inputs);
        return header
                + ScenarioWriter.text(file, title, match.usualFolder() ? null : match.folder(), chosen != null, script);
    }

    private boolean write(Path file, String text) {
        try {
            AtomicFileWriter.write(file, text);
            return true;
        } catch (OutputException e) {
            warnOnce("The game is not saved: " + e.getMessage());
            return false;
        }
    }

    private void warnOnce(String line) {
        if (warned.add(line)) {
            warn.accept(line);
        }
    }
}
