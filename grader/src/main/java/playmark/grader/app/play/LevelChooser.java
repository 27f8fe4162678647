package playmark.grader.app.play;

import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.read.InputException;
import playmark.skeleton.BadLevelException;
import playmark.text.Decoding;
import playmark.text.Spelling;

/** Sets up each match, on the level that the player has chosen. A choice that is refused changes nothing. */
final class LevelChooser {
    /** In bytes: far more than any board needs, and little enough for the saved game to hold. */
    static final int LARGEST_LEVEL = 32 << 10;

    private final MatchSetup given;
    private final LongSupplier laterSeeds;
    private long seed;
    private boolean started;
    private String name;

    /** The text of the chosen file, unless it is the levels folder's, which is read for each match. */
    private @Nullable String uploaded;

    LevelChooser(MatchSetup given, LongSupplier laterSeeds) {
        this.given = given;
        this.laterSeeds = laterSeeds;
        this.seed = given.setup().seed();

        this.name = given.setup().files().containsKey(given.firstFile()) ? given.firstFile() : "";
    }

    /** The files of the levels folder. */
    List<String> levels() {
        return given.setup().files().keySet().stream().sorted().toList();
    }

    /** The chosen file's name, or "" if there is none. */
    synchronized String level() {
        return name;
    }

    synchronized boolean isUploaded() {
        return uploaded != null;
    }

    /** Chooses a file of the levels folder, or throws the reason why not. */
    void choose(String file) {
        check(file, textOf(file, given.withSavedLevels()));
        take(file, null);
    }

    private static String textOf(String file, MatchSetup match) {
        Map<String, String> files = match.setup().files();
        String text = files.get(file);
        if (text == null) {
            throw new InputException(Spelling.unknown("level", file, files.keySet()));
        }
        return text;
    }

    /** Chooses a file from anywhere, or throws the reason why not. */
    void choose(String file, byte[] bytes) {
        if (bytes.length > LARGEST_LEVEL) {
            throw new InputException(file + ": is larger than " + (LARGEST_LEVEL >> 10) + " KiB, so it is no level");
        }
        String text = Decoding.text(bytes);
        check(file, text);
        take(file, text);
    }

    private void check(String file, String text) {
        try {
            given.game().checkLevel(file, text);
        } catch (BadLevelException bad) {
            throw new InputException(String.valueOf(bad.getMessage()));
        }
    }

    private synchronized void take(String file, @Nullable String text) {
        uploaded = text;
        name = file;
    }

    /** The next match. It throws the reason if it cannot be played with these options. */
    synchronized MatchSetup match(Map<String, String> options) {
        MatchSetup saved = given.withSavedLevels();
        MatchSetup chosen = name.isEmpty() && uploaded == null
                ? saved
                : saved.startingWith(name, uploaded != null ? uploaded : textOf(name, saved));
        MatchSetup next = chosen.withOptions(options);
        seed = started ? laterSeeds.getAsLong() : seed;
        started = true;
        return next.withSeed(seed);
    }

    /** The seed of the latest match, or of the first if none has started. */
    synchronized long seed() {
        return seed;
    }
}
