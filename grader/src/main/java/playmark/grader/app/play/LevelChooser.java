package playmark.grader.app.play;

import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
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
    private MatchSetup chosen;
    private String name;

    LevelChooser(MatchSetup given, LongSupplier laterSeeds) {
        this.given = given;
        this.laterSeeds = laterSeeds;
        this.seed = given.setup().seed();
        this.chosen = given;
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

    /** Chooses a file of the levels folder, or throws the reason why not. */
    void choose(String file) {
        String text = given.setup().files().get(file);
        if (text == null) {
            throw new InputException(Spelling.unknown("level", file, levels()));
        }
        take(file, text);
    }

    /** Chooses a file from anywhere, or throws the reason why not. */
    void choose(String file, byte[] bytes) {
        if (bytes.length > LARGEST_LEVEL) {
            throw new InputException(file + ": is larger than " + (LARGEST_LEVEL >> 10) + " KiB, so it is no level");
        }
        take(file, Decoding.text(bytes));
    }

    private synchronized void take(String file, String text) {
        try {
            given.game().checkLevel(file, text);
        } catch (BadLevelException bad) {
            throw new InputException(String.valueOf(bad.getMessage()));
        }
        chosen = given.startingWith(text);
        name = file;
    }

    /** The next match. It throws the reason if it cannot be played with these options. */
    synchronized MatchSetup match(Map<String, String> options) {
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
