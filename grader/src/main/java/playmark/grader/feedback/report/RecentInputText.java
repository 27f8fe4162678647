package playmark.grader.feedback.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.stage.Input;

/** Tells what the players did last, by the ticks on which anything changed. */
record RecentInputText(ObjectComparator comparator) {
    private static final int MOST_TICKS = 10;

    Optional<String> upTo(int last, List<Input> inputs) {
        List<String> ticks = new ArrayList<>();
        for (int tick = 1; tick <= Math.min(last, inputs.size()); tick++) {
            List<String> changes = changes(tick == 1 ? Input.NONE : inputs.get(tick - 2), inputs.get(tick - 1));
            if (!changes.isEmpty()) {
                ticks.add(tick + " " + String.join(" and ", changes));
            }
        }
        int first = Math.max(0, ticks.size() - MOST_TICKS);
        String heading = comparator.game().board().grid() ? "Keys, by tick: " : "Input, by tick: ";
        return ticks.isEmpty()
                ? Optional.empty()
                : Optional.of(heading + (first > 0 ? "..., " : "")
                        + String.join(", ", ticks.subList(first, ticks.size())) + ".");
    }

    private List<String> changes(Input before, Input now) {
        List<String> changes = new ArrayList<>();
        List<String> newlyHeld = without(now.held(), before.held());
        add(changes, "release ", without(before.held(), now.held()));
        add(changes, "hold ", newlyHeld);
        add(changes, comparator.game().board().grid() ? "" : "tap ", without(now.pressed(), newlyHeld));
        Input.Pointer at = now.pointer();
        Input.Pointer was = before.pointer();
        if (at != null && (at.clicked() || was == null || was.x() != at.x() || was.y() != at.y())) {
            changes.add((at.clicked() ? "click at " : "point at ") + comparator.place(at.x(), at.y()));
        }
        return changes;
    }

    private static void add(List<String> changes, String verb, List<String> keys) {
        if (!keys.isEmpty()) {
            changes.add(verb + String.join("+", keys));
        }
    }

    private static List<String> without(List<String> keys, List<String> others) {
        return keys.stream().filter(key -> !others.contains(key)).toList();
    }
}
