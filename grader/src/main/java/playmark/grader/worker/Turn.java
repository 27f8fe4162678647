package playmark.grader.worker;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.grader.trace.Fault;
import playmark.grader.trace.Trace;
import playmark.grader.trace.TraceCodec;

/**
 * What came of starting a live game, or of one of its ticks.
 *
 * @param frames two if the tick ended a life or a level, and perhaps none if there is a fault
 * @param printed the lines that the solution printed meanwhile
 */
public record Turn(
        List<Frame> frames, boolean over, @Nullable Fault fault, List<String> printed) {
    Packed pack() {
        return new Packed(TraceCodec.pack(new Trace(frames, fault, Map.of())), over, printed);
    }

    /** A turn as it travels. */
    @SuppressWarnings("ArrayRecordComponent") // It is unpacked once, and never compared.
    record Packed(byte[] trace, boolean over, List<String> printed) implements Serializable {
        Turn unpack() {
            Trace unpacked = TraceCodec.unpack(trace);
            return new Turn(unpacked.frames(), over, unpacked.fault(), printed);
        }
    }
}
