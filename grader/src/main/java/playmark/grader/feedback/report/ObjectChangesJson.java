package playmark.grader.feedback.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playmark.engine.Game;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.stage.Pose;
import playmark.stage.Shown;

/**
 * Writes how one frame's objects differ from another's.
 *
 * @param sprites the names that an object's sprite is an index into
 */
record ObjectChangesJson(Game.Board board, List<String> sprites) {
    private static final int MOST_DECIMALS = 9;

    void write(ObjectNode json, List<Shown> before, List<Shown> objects) {
        Map<Integer, Shown> old = new HashMap<>();
        before.forEach(shown -> old.put(shown.id(), shown));
        for (Shown shown : objects) {
            Shown was = old.remove(shown.id());
            if (!shown.equals(was)) {
                put(json.withArrayProperty("put").addArray(), was, shown);
            }
        }
        old.keySet().stream()
                .sorted()
                .forEach(id -> json.withArrayProperty("drop").add(id));
    }

    private void put(ArrayNode json, @Nullable Shown was, Shown shown) {
        json.add(shown.id()).add(sprites.indexOf(shown.sprite()));
        json.addRawValue(number(shown.x())).addRawValue(number(shown.y()));
        if (!board.grid() && (was == null || !was.pose().equals(shown.pose()))) {
            pose(json, shown.pose());
        }
    }

    /** The parts at the end are left out if they are the usual ones. */
    private void pose(ArrayNode json, Pose pose) {
        boolean varied = pose.mirrored() || !pose.variant().isEmpty();
        json.addRawValue(number(pose.width())).addRawValue(number(pose.height()));
        if (varied || pose.angle() != 0) {
            json.addRawValue(number(pose.angle()));
        }
        if (varied) {
            json.add(pose.variant());
        }
        if (pose.mirrored()) {
            json.add(true);
        }
    }

    /** Rounded to a tenth of the tolerance or finer, so that a page still tells what differs from what does not. */
    private RawValue number(double value) {
        if (!Double.isFinite(value)) {
            return new RawValue("null");
        }
        int decimals = (int) Math.min(MOST_DECIMALS, Math.max(1, Math.ceil(-Math.log10(board.tolerance()))) + 1);
        return new RawValue(
                value == Math.rint(value) ? Shown.coordinate(value) : ObjectComparator.spell(value, decimals));
    }
}
