package playmark.benchmark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The kinds of submission in a class, and how common each is. */
enum SubmissionKind {
    RIGHT(15),
    INDEPENDENT(8),
    WRONG(60),
    SLOW(5),
    UNFINISHED(3),
    THROWING(4),
    UNCOMPILABLE(4),
    HANGING(1);

    private final int percent;

    SubmissionKind(int percent) {
        this.percent = percent;
    }

    /** The kinds of a whole class. Each is there at least once if there is room, and right ones fill the rest. */
    static List<SubmissionKind> mix(int size) {
        List<SubmissionKind> kinds = new ArrayList<>();
        for (SubmissionKind kind : values()) {
            if (kind != RIGHT) {
                int wanted = Math.max(1, size * kind.percent / 100);
                kinds.addAll(Collections.nCopies(Math.min(wanted, size - 1 - kinds.size()), kind));
            }
        }
        kinds.addAll(Collections.nCopies(size - kinds.size(), RIGHT));
        return kinds;
    }
}
