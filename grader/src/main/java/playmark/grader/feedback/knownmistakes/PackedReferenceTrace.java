package playmark.grader.feedback.knownmistakes;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.TraceCodec;

/** The reference's trace of one scenario, packed because few are ever looked at, and the sprites that are in it. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record PackedReferenceTrace(byte[] packed, List<String> sprites) {
    /** Leaves out the names of the reference's classes, which would give its design away. */
    static PackedReferenceTrace of(ReplayTrace trace) {
        Map<String, Set<String>> anonymous = new TreeMap<>();
        trace.drawnBy().keySet().forEach(sprite -> anonymous.put(sprite, Set.of()));
        return new PackedReferenceTrace(
                TraceCodec.pack(new ReplayTrace(trace.frames(), null, anonymous)), List.copyOf(anonymous.keySet()));
    }

    ReplayTrace trace() {
        return TraceCodec.unpack(packed);
    }
}
