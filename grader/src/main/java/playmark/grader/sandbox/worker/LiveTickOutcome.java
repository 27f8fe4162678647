package playmark.grader.sandbox.worker;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.TraceCodec;

/**
 * What came of starting a live game, or of one of its ticks.
 *
 * @param frames two if the tick ended a life or a level, and perhaps none if there is a fault
 * @param printed the lines that the solution printed meanwhile
 */
public record LiveTickOutcome(
        List<Frame> frames, boolean over, @Nullable ReplayFault fault, List<String> printed) {

    /** A turn as it travels. */
    @SuppressWarnings("ArrayRecordComponent") // It is unpacked once, and never compared.
    record Packed(byte[] trace, boolean over, List<String> printed) implements Serializable {
        LiveTickOutcome unpack() {
            ReplayTrace unpacked = TraceCodec.unpack(trace);
            return new LiveTickOutcome(unpacked.frames(), over, unpacked.fault(), printed);
        }
    }
}
