package playmark.grader.answers;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import playmark.grader.trace.Trace;
import playmark.grader.trace.TraceCodec;

/** The reference's trace of one scenario, packed because few are ever looked at, and the sprites that are in it. */
final class Played {
    private final byte[] packed;
    private final Set<String> sprites;

    Played(byte[] packed, Set<String> sprites) {
        this.packed = packed;
        this.sprites = sprites;
    }

    /** Leaves out the names of the reference's classes, which would give its design away. */
    static Played of(Trace trace) {
        Map<String, Set<String>> anonymous = new TreeMap<>();
        trace.drawnBy().keySet().forEach(sprite -> anonymous.put(sprite, Set.of()));
        return new Played(TraceCodec.pack(new Trace(trace.frames(), null, anonymous)), anonymous.keySet());
    }

    Trace trace() {
        return TraceCodec.unpack(packed);
    }

    byte[] packed() {
        return packed;
    }

    Set<String> sprites() {
        return sprites;
    }
}
