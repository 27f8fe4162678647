package playmark.grader.scenario;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import playmark.engine.Game;
import playmark.grader.input.YamlNode;
import playmark.stage.Input;
import playmark.text.Spelling;

/** Lays steps out tick by tick. Each step is read once, however often it is repeated. */
final class StepReader {
    private static final List<String> KINDS = List.of("press", "wait", "repeat", "within", "mark");
    private static final List<String> CHECKS = List.of("always", "never", "sometime", "gap", "expect");
    private static final List<String> KEYS =
            Stream.of(KINDS, CHECKS, List.of("steps")).flatMap(List::stream).toList();

    private final Map<String, Input> presses = new TreeMap<>();
    private final Schedule schedule = new Schedule();
    private final Budget budget;
    private final Function<YamlNode, Condition> conditions;
    private final List<Integer> ends = new ArrayList<>();

    /** Makes an expectation once its span, which began after tick {@code before}, has been laid out. */
    private interface SpanCheck {
        Expectation over(int before, int last, Mark mark);
    }

    StepReader(Game game, Budget budget) {
        this(game, budget, new ConditionReader(game, budget)::read);
    }

    StepReader(Game game, Budget budget, Function<YamlNode, Condition> conditions) {
        this.budget = budget;
        this.conditions = conditions;
        game.keys().forEach(key -> presses.put(key, Input.press(key)));
    }

    Schedule read(YamlNode steps) {
        sequence(budget.items(steps), () -> ends.add(schedule.now())).run();
        return schedule;
    }

    /** The tick on which each of the outermost steps ended. */
    List<Integer> ends() {
        return List.copyOf(ends);
    }

    private Runnable sequence(List<YamlNode> nodes, Runnable afterEach) {
        List<Runnable> steps = nodes.stream().map(this::step).toList();
        return () -> {
            for (int i = 0; i < steps.size(); i++) {
                schedule.countStep(nodes.get(i));
                steps.get(i).run();
                afterEach.run();
            }
        };
    }

    private Runnable step(YamlNode step) {
        if (!step.isMap()) {
            throw step.problem("a step must be a map, such as 'wait: 5' or 'press: up'");
        }
        Map<String, YamlNode> entries = step.allowKeys("key", KEYS).entries();
        String kind = entries.keySet().stream()
                .filter(KINDS::contains)
                .findFirst()
                .or(() -> entries.keySet().stream().filter("expect"::equals).findFirst())
                .orElseThrow(() -> step.problem("a step needs one of: press, wait, repeat, expect, within, mark"));
        entries.forEach((key, value) -> {
            if (!goesWith(kind, key)) {
                throw value.problem("'" + key + "' cannot be in the same step as '" + kind + "'"
                        + (CHECKS.contains(key) && !key.equals("expect") ? "; it needs press, wait or repeat" : ""));
            }
        });
        YamlNode value = step.get(kind);
        return switch (kind) {
            case "press" -> span(entries, play(value, keys(value)));
            case "wait" -> span(entries, play(value, idle(value)));
            case "repeat" -> span(entries, repeat(value, step.get("steps")));
            case "within" -> within(value, step.get("expect"));
            case "mark" -> mark(value);
            default -> expect(value);
        };
    }

    private static boolean goesWith(String kind, String key) {
        return key.equals(kind)
                || switch (kind) {
                    case "press", "wait" -> CHECKS.contains(key);
                    case "repeat" -> CHECKS.contains(key) || key.equals("steps");
                    case "within" -> key.equals("expect");
                    default -> false;
                };
    }

    private List<Input> keys(YamlNode node) {
        String text = budget.text(node).strip();
        if (text.isEmpty()) {
            throw node.problem("'press' needs at least one key");
        }
        List<Input> inputs = new ArrayList<>();
        for (String key : text.split("\\s+", -1)) {
            Input input = presses.get(key.toLowerCase(Locale.ROOT));
            if (input == null) {
                throw node.problem(Spelling.unknown("key name", key, presses.keySet()));
            }
            inputs.add(input);
        }
        return inputs;
    }

    private static List<Input> idle(YamlNode ticks) {
        return Collections.nCopies(ticks.integer(0, Schedule.MOST_TICKS), Input.NONE);
    }

    private Runnable play(YamlNode node, List<Input> inputs) {
        return () -> schedule.play(node, inputs);
    }

    private Runnable repeat(YamlNode count, YamlNode steps) {
        int times = count.integer(1, Schedule.MOST_TICKS);
        Runnable body = sequence(budget.someItems(steps, "step"), () -> {});
        return () -> {
            for (int i = 0; i < times; i++) {
                body.run();
            }
        };
    }

    private Runnable mark(YamlNode node) {
        String words = budget.text(node).strip();
        if (words.isEmpty()) {
            throw node.problem("'mark' needs words that name it, such as 'the pick-up'");
        }
        return () -> schedule.markNow(words);
    }

    private Runnable expect(YamlNode node) {
        Condition condition = conditions.apply(node);
        return () -> schedule.expect(
                node, new Expectation.Always(schedule.now(), schedule.now(), condition, schedule.mark(), node.line()));
    }

    private Runnable within(YamlNode ticks, YamlNode node) {
        List<Input> inputs = idle(ticks);
        Condition condition = conditions.apply(node);
        return () -> {
            int first = schedule.now();
            schedule.play(ticks, inputs);
            schedule.expect(
                    node, new Expectation.Sometime(first, schedule.now(), condition, schedule.mark(), node.line()));
        };
    }

    private Runnable span(Map<String, YamlNode> entries, Runnable body) {
        List<Map.Entry<String, YamlNode>> written = entries.entrySet().stream()
                .filter(entry -> CHECKS.contains(entry.getKey()))
                .toList();
        List<SpanCheck> checks = written.stream()
                .map(entry -> check(entry.getKey(), entry.getValue()))
                .toList();
        return () -> {
            int before = schedule.now();
            Mark mark = schedule.mark();
            body.run();
            for (int i = 0; i < checks.size(); i++) {
                String key = written.get(i).getKey();
                YamlNode node = written.get(i).getValue();
                if (schedule.now() == before && !key.equals("expect")) {
                    throw node.problem("'" + key + "' needs a span of at least one tick, but this step takes none");
                }
                schedule.expect(node, checks.get(i).over(before, schedule.now(), mark));
            }
        };
    }

    private SpanCheck check(String key, YamlNode node) {
        if (key.equals("gap")) {
            return gap(node.allowKeys("from", "to", "ticks"));
        }
        Condition condition = conditions.apply(node);
        int line = node.line();
        return switch (key) {
            case "always" -> (before, last, mark) -> new Expectation.Always(before + 1, last, condition, mark, line);
            case "never" -> (before, last, mark) -> new Expectation.Never(before + 1, last, condition, mark, line);
            case "sometime" ->
                (before, last, mark) -> new Expectation.Sometime(before + 1, last, condition, mark, line);
            default -> (before, last, mark) -> new Expectation.Always(last, last, condition, schedule.mark(), line);
        };
    }

    private SpanCheck gap(YamlNode node) {
        Condition from = conditions.apply(node.get("from"));
        Condition to = conditions.apply(node.get("to"));
        Range ticks = ConditionReader.range(node.get("ticks"), 0);
        if (ticks.max() < 1) {
            throw node.get("ticks").problem("a gap is at least 1 tick, because 'to' is looked for after 'from'");
        }
        return (before, last, mark) -> {
            if (ticks.min() > last - before) {
                throw node.problem("a gap of " + ticks.min() + " ticks does not fit in a span of " + (last - before));
            }
            return new Expectation.Gap(before, last, from, to, ticks, mark, node.line());
        };
    }
}
