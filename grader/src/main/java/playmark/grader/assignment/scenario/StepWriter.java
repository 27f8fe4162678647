package playmark.grader.assignment.scenario;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.condition.BoardPosition;
import playmark.grader.base.condition.DecimalRange;
import playmark.grader.base.read.TextFileReader;
import playmark.stage.Input;

/** Spells inputs as the steps that {@link StepReader} turns back into them. It remembers what earlier ones left held. */
final class StepWriter {
    private static final int KEYS_A_LINE = 12;
    private static final int MOST_BYTES = TextFileReader.LIMIT - (64 << 10);

    private List<String> held = List.of();
    private @Nullable BoardPosition pointer;

    /** Too many inputs for a scenario are cut, and a comment at the end says where. */
    String steps(List<Input> inputs) {
        var steps = new StringBuilder();
        int last = Math.min(inputs.size(), TickScheduleBuilder.MOST_TICKS);
        int at = 0;
        while (at < last && steps.length() < MOST_BYTES) {
            Input input = inputs.get(at++);
            List<String> taps = taps(input.pressed(), changeKeys(input, steps));
            BoardPosition place = placeOf(input);
            if (place != null && input.clicks()) {
                steps.append("  - click: ").append(spell(place));
                steps.append(taps.isEmpty() ? "" : "\n    with: " + String.join("+", taps));
            } else {
                if (!Objects.equals(place, pointer)) {
                    steps.append("  - point: " + (place == null ? "false" : spell(place)) + "\n");
                }
                int from = at;
                int most = taps.isEmpty() ? last : Math.min(last, from + KEYS_A_LINE - 1);
                while (at < most && continues(inputs.get(at), place, taps.isEmpty())) {
                    at++;
                }
                steps.append(taps.isEmpty() ? "  - wait: " + (at - from + 1) : press(taps, inputs.subList(from, at)));
            }
            pointer = place;
            steps.append('\n');
        }
        if (at < inputs.size()) {
            steps.append("# The game went on, but a scenario has no room for more than these " + at + " ticks.\n");
        }
        return steps.toString();
    }

    /** Whether a {@code wait} could stand for all these inputs. */
    boolean isIdle(List<Input> inputs) {
        return inputs.stream().allMatch(input -> continues(input, pointer, true));
    }

    /** Writes the steps that make the held keys those of an input, in its order. Gives the keys that they press. */
    private List<String> changeKeys(Input input, StringBuilder steps) {
        List<String> wanted = input.held();
        List<String> released = new ArrayList<>();
        int kept = 0;
        for (String key : held) {
            if (kept < wanted.size() && wanted.get(kept).equals(key)) {
                kept++;
            } else {
                released.add(key);
            }
        }
        if (!released.isEmpty()) {
            steps.append("  - release: " + String.join(" ", released) + "\n");
        }
        List<String> goingDown = new ArrayList<>();
        for (String key : wanted.subList(kept, wanted.size())) {
            boolean pressed = input.pressed().contains(key);
            steps.append((pressed ? "  - hold: " : "  - held: ") + key + "\n");
            if (pressed) {
                goingDown.add(key);
            }
        }
        held = wanted;
        return goingDown;
    }

    /** The keys that the tick's own step must name: all of them, if those going down are not simply the first. */
    private static List<String> taps(List<String> pressed, List<String> goingDown) {
        List<String> rest = pressed.subList(goingDown.size(), pressed.size());
        return pressed.subList(0, goingDown.size()).equals(goingDown) && Collections.disjoint(rest, goingDown)
                ? rest
                : pressed;
    }

    private boolean continues(Input input, @Nullable BoardPosition place, boolean idle) {
        return input.pressed().isEmpty() == idle
                && input.held().equals(held)
                && Objects.equals(placeOf(input), place)
                && !input.clicks();
    }

    private static String press(List<String> first, List<Input> more) {
        var step = new StringBuilder("  - press: " + String.join("+", first));
        more.forEach(input -> step.append(' ').append(String.join("+", input.pressed())));
        return step.toString();
    }

    private static @Nullable BoardPosition placeOf(Input input) {
        Input.Pointer at = input.pointer();
        return at == null ? null : new BoardPosition(at.x(), at.y());
    }

    private static String spell(BoardPosition place) {
        return "[" + DecimalRange.spell(place.x()) + ", " + DecimalRange.spell(place.y()) + "]";
    }
}
