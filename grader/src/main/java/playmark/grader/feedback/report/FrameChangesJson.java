package playmark.grader.feedback.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playmark.engine.Game;
import playmark.stage.Pose;
import playmark.stage.Shown;

/**
 * Writes how one frame's objects differ from another's.
 *
 * @param sprites the names that an object's sprite is an index into
 */
record FrameChangesJson(Game.Board board, List<String> sprites) {
    private static final int MOST_DECIMALS = 9;

    void write(JsonGenerator json, List<Shown> before, List<Shown> objects) throws IOException {
        Map<Integer, Shown> old = new HashMap<>();
        before.forEach(shown -> old.put(shown.id(), shown));
        boolean any = false;
        for (Shown shown : objects) {
            Shown was = old.remove(shown.id());
            if (!shown.equals(was)) {
                if (!any) {
                    json.writeArrayFieldStart("put");
                }
                any = true;
                put(json, was, shown);
            }
        }
        if (any) {
            json.writeEndArray();
        }
        if (!old.isEmpty()) {
            json.writeFieldName("drop");
            json.writeArray(old.keySet().stream().mapToInt(id -> id).sorted().toArray(), 0, old.size());
        }
    }

    private void put(JsonGenerator json, @Nullable Shown was, Shown shown) throws IOException {
        json.writeStartArray();
        json.writeNumber(shown.id());
        json.writeNumber(sprites.indexOf(shown.sprite()));
        number(json, shown.x());
        number(json, shown.y());
        if (!board.grid() && (was == null || !was.pose().equals(shown.pose()))) {
            pose(json, shown.pose());
        }
        json.writeEndArray();
    }

    /** The parts at the end are left out if they are the usual ones. */
    private void pose(JsonGenerator json, Pose pose) throws IOException {
        boolean varied = pose.mirrored() || !pose.variant().isEmpty();
        number(json, pose.width());
        number(json, pose.height());
        if (varied || pose.angle() != 0) {
            number(json, pose.angle());
        }
        if (varied) {
            json.writeString(pose.variant());
        }
        if (pose.mirrored()) {
            json.writeBoolean(true);
        }
    }

    /** Rounded to a tenth of the tolerance or finer, so that a page still tells what differs from what does not. */
    private void number(JsonGenerator json, double value) throws IOException {
        if (!Double.isFinite(value)) {
            json.writeNull();
        } else if (value == Math.rint(value)) {
            json.writeNumber(Shown.coordinate(value));
        } else {
            int decimals = (int) Math.min(MOST_DECIMALS, Math.max(1, Math.ceil(-Math.log10(board.tolerance()))) + 1);
            json.writeNumber(BigDecimal.valueOf(value)
                    .setScale(decimals, RoundingMode.HALF_UP)
                    .stripTrailingZeros()
                    .toPlainString());
        }
    }
}
