package playmark.bugblast;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import playmark.skeleton.BadLevelException;
import playmark.text.Decoding;
import playmark.text.Spelling;

/** Reads the text of a level file, and says where and why it is bad. */
final class LevelParser {
    private static final int LARGEST_VALUE = 1_000_000;
    private static final LevelOption[] OPTIONS = LevelOption.values();
    private static final MazeEntry[] ENTRIES = MazeEntry.values();

    private final String file;
    private final Map<LevelOption, Integer> options = new EnumMap<>(LevelOption.class);
    private final List<List<MazeEntry>> rows = new ArrayList<>();
    private int line;
    private int firstRowLine;
    private int lastChanceLine;
    private boolean hasPlayer;
    private boolean hasExit;

    private LevelParser(String file) {
        this.file = file;
    }

    static Level parse(String file, String text) throws BadLevelException {
        return new LevelParser(file).read(text);
    }

    private Level read(String text) throws BadLevelException {
        int lastLine = 1;
        for (String raw : Decoding.lines(text)) {
            line++;
            String content = raw.stripTrailing();
            if (content.isEmpty()) {
                continue;
            }
            lastLine = line;
            if (rows.isEmpty() && !content.stripLeading().startsWith("#")) {
                readOption(content);
            } else {
                readRow(content);
            }
        }
        if (rows.isEmpty()) {
            throw new BadLevelException(file, lastLine, 1, "the file has no maze");
        }
        if (rows.size() < Level.HEIGHT) {
            throw new BadLevelException(file, lastLine, 1, "the maze has " + rows.size() + " rows, but needs 15");
        }
        if (!hasPlayer || !hasExit) {
            throw new BadLevelException(
                    file, firstRowLine, 1, "the maze has no " + (hasPlayer ? "exit (e)" : "player (@)"));
        }
        return new Level(options, rows);
    }

    private void readOption(String content) throws BadLevelException {
        int equals = content.indexOf('=');
        if (equals < 0) {
            throw bad(1, "expected an option as name=value, or the maze's top row of 15 '#'");
        }
        String name = content.substring(0, equals).strip();
        String value = content.substring(equals + 1).strip();
        LevelOption option = optionNamed(name);
        if (options.containsKey(option)) {
            throw bad(1, option.nameInFile + " is given twice");
        }
        if (!value.matches("0*[0-9]{1,7}") || Integer.parseInt(value) > LARGEST_VALUE) {
            throw bad(
                    content.length() - value.length() + 1,
                    option.nameInFile + " must be a whole number from 0 to 1000000, but is '" + value + "'");
        }
        options.put(option, Integer.parseInt(value));
        if (option.nameInFile.endsWith("Goodie")) {
            lastChanceLine = line;
        }
    }

    private LevelOption optionNamed(String name) throws BadLevelException {
        for (LevelOption option : OPTIONS) {
            if (option.nameInFile.equalsIgnoreCase(name)) {
                return option;
            }
        }
        List<String> names =
                Arrays.stream(OPTIONS).map(option -> option.nameInFile).toList();
        throw bad(1, Spelling.unknown("option", name, names));
    }

    private void checkOptions() throws BadLevelException {
        if (options.size() < OPTIONS.length) {
            List<String> missing = Arrays.stream(OPTIONS)
                    .filter(option -> !options.containsKey(option))
                    .map(option -> option.nameInFile)
                    .toList();
            throw bad(1, "the maze starts before these options are given: " + String.join(", ", missing));
        }
        int total = options.getOrDefault(LevelOption.PROB_OF_EXTRA_LIFE_GOODIE, 0)
                + options.getOrDefault(LevelOption.PROB_OF_WALK_THRU_GOODIE, 0)
                + options.getOrDefault(LevelOption.PROB_OF_MORE_SPRAYERS_GOODIE, 0);
        if (total != 100) {
            throw new BadLevelException(
                    file,
                    lastChanceLine,
                    1,
                    "probOfExtraLifeGoodie, probOfWalkThruGoodie and probOfMoreSprayersGoodie must add up to 100,"
                            + " but add up to " + total);
        }
    }

    private void readRow(String content) throws BadLevelException {
        if (rows.isEmpty()) {
            checkOptions();
            firstRowLine = line;
        }
        if (rows.size() == Level.HEIGHT) {
            throw bad(1, "the maze already has its 15 rows, and nothing may follow it");
        }
        List<MazeEntry> row = new ArrayList<>();
        for (int x = 0; x < content.length(); x++) {
            row.add(entryFor(content.codePointAt(x), x + 1));
        }
        if (row.size() != Level.WIDTH) {
            String hint = row.size() < Level.WIDTH ? " (a maze pasted from a web page loses its runs of spaces)" : "";
            throw bad(
                    Math.min(row.size(), Level.WIDTH) + 1,
                    "this row is " + row.size() + " squares wide, but needs 15" + hint);
        }
        boolean edgeRow = rows.isEmpty() || rows.size() == Level.HEIGHT - 1;
        for (int x = 0; x < Level.WIDTH; x++) {
            checkSquare(row.get(x), x + 1, edgeRow || x == 0 || x == Level.WIDTH - 1);
        }
        rows.add(row);
    }

    private void checkSquare(MazeEntry entry, int column, boolean onBorder) throws BadLevelException {
        if (onBorder && entry != MazeEntry.PERMANENT_BRICK) {
            throw bad(column, "the maze's border must be all '#'");
        }
        if (entry == MazeEntry.PLAYER && hasPlayer) {
            throw bad(column, "the maze has a second player (@)");
        }
        hasPlayer |= entry == MazeEntry.PLAYER;
        hasExit |= entry == MazeEntry.EXIT;
    }

    private MazeEntry entryFor(int symbol, int column) throws BadLevelException {
        for (MazeEntry entry : ENTRIES) {
            if (entry.symbol == Character.toLowerCase(symbol)) {
                return entry;
            }
        }
        throw bad(
                column,
                (symbol == '\t' ? "a tab" : Spelling.symbol(symbol)) + " is not a square: use # * @ s c e or a space");
    }

    private BadLevelException bad(int column, String reason) {
        return new BadLevelException(file, line, column, reason);
    }
}
