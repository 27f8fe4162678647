package playmark.mygame;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.GameWorld;
import playmark.text.Decoding;
import playmark.text.Spelling;

/**
 * A level: a walled rectangle, set into the bottom-left of the board. For another game, change the board's size,
 * {@code LEGEND} and the checks in {@code parse}.
 *
 * @param pieces all that starts on the board, in the file's order
 */
public record Level(List<Piece> pieces) {
    static final int WIDTH = 11;
    static final int HEIGHT = 7;

    private static final Map<Character, SpriteId> LEGEND =
            Map.of('#', SpriteId.WALL, 'c', SpriteId.COIN, 'g', SpriteId.GUARD, '@', SpriteId.PLAYER);

    /** A sprite and its square. (0, 0) is the bottom-left one. */
    public record Piece(SpriteId sprite, int x, int y) {}

    /** Reads the world's current level, or gives nothing if it has no file. */
    public static Optional<Level> load(GameWorld world) throws BadLevelException {
        String file = fileName(world.getLevel());
        Optional<String> text = world.readGameFile(file);
        return text.isEmpty() ? Optional.empty() : Optional.of(parse(file, text.get()));
    }

    static String fileName(int level) {
        return "level" + level + ".txt";
    }

    /** Forgives letter case, line endings, trailing spaces and blank lines at the end. */
    static Level parse(String file, String text) throws BadLevelException {
        List<String> rows = Decoding.lines(text.stripTrailing());
        if (rows.size() > HEIGHT) {
            throw new BadLevelException(file, HEIGHT + 1, 1, "a maze has at most " + HEIGHT + " rows");
        }
        List<Piece> pieces = new ArrayList<>();
        for (int line = 1; line <= rows.size(); line++) {
            String row = rows.get(line - 1).stripTrailing();
            int width = rows.get(0).stripTrailing().length();
            if (row.isEmpty() || row.length() > WIDTH || row.length() != width) {
                String reason = "rows must be equally wide, from 1 to " + WIDTH + " squares, but this has ";
                throw new BadLevelException(file, line, 1, reason + row.length());
            }
            for (int x = 0; x < width; x++) {
                SpriteId sprite = LEGEND.get(Character.toLowerCase(row.charAt(x)));
                if (sprite == null && row.charAt(x) != ' ') {
                    String reason = Spelling.symbol(row.codePointAt(x)) + " is not a square: use # c g @ or a space";
                    throw new BadLevelException(file, line, x + 1, reason);
                }
                if (sprite != SpriteId.WALL && (line == 1 || line == rows.size() || x == 0 || x == width - 1)) {
                    throw new BadLevelException(file, line, x + 1, "the maze's border must be all '#'");
                }
                if (sprite == SpriteId.PLAYER && has(pieces, sprite)) {
                    throw new BadLevelException(file, line, x + 1, "the maze has a second player (@)");
                }
                if (sprite != null) {
                    pieces.add(new Piece(sprite, x, rows.size() - line));
                }
            }
        }
        if (!has(pieces, SpriteId.PLAYER) || !has(pieces, SpriteId.COIN)) {
            throw new BadLevelException(file, 1, 1, "the maze needs a player (@) and at least one coin (c)");
        }
        return new Level(List.copyOf(pieces));
    }

    private static boolean has(List<Piece> pieces, SpriteId sprite) {
        return pieces.stream().anyMatch(piece -> piece.sprite() == sprite);
    }
}
