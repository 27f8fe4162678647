package playmark.grader.app.play;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jline.utils.NonBlockingReader;

/** Names what is typed at a terminal: {@code left}, {@code space}, {@code enter}, or a letter in lower case. */
final class TerminalKeyReader {
    /** Ctrl-C, Ctrl-D, or the end of the input. */
    static final String HANG_UP = "hang-up";

    /** In the order of the letters, from A, that end their escape sequences. */
    static final List<String> ARROWS = List.of("up", "down", "right", "left");

    private static final int ESCAPE = 27;
    private static final int MILLIS_WITHIN_A_SEQUENCE = 25;
    private static final Map<Integer, String> NAMED =
            Map.of(NonBlockingReader.EOF, HANG_UP, 3, HANG_UP, 4, HANG_UP, 10, "enter", 13, "enter", 32, "space");

    private final NonBlockingReader reader;

    TerminalKeyReader(NonBlockingReader reader) {
        this.reader = reader;
    }

    /** Waits for a key for so long, which must be more than 0. */
    Optional<String> next(long millis) {
        try {
            int typed = reader.read(millis);
            if (typed == NonBlockingReader.READ_EXPIRED) {
                return Optional.empty();
            }
            if (typed == ESCAPE) {
                return arrow();
            }
            return Optional.of(
                    NAMED.containsKey(typed)
                            ? NAMED.get(typed)
                            : Character.toString(typed).toLowerCase(Locale.ROOT));
        } catch (IOException terminalHasGone) {
            return Optional.of(HANG_UP);
        }
    }

    /** Reads a sequence to its end, so that none of it is taken for a letter. */
    private Optional<String> arrow() throws IOException {
        int opener = reader.peek(MILLIS_WITHIN_A_SEQUENCE);
        if (opener != '[' && opener != 'O') {
            return Optional.empty();
        }
        reader.read();
        int last;
        do {
            last = reader.read(MILLIS_WITHIN_A_SEQUENCE);
        } while (last >= ' ' && last < '@');
        return last >= 'A' && last < 'A' + ARROWS.size() ? Optional.of(ARROWS.get(last - 'A')) : Optional.empty();
    }
}
