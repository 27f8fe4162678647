package playmark.grader.assignment.scenario;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playmark.engine.Game;
import playmark.grader.assignment.scenario.HeldInputState.TickAction;
import playmark.grader.base.condition.BaselineTick;
import playmark.grader.base.condition.BoardPosition;
import playmark.grader.base.condition.IntegerRange;
import playmark.grader.base.condition.TickCondition;
import playmark.grader.base.read.YamlNode;
import playmark.text.Spelling;

/** Lays steps out tick by tick. Each step is read once, however often it is repeated. */
final class StepReader {
    private static final List<String> KINDS = List.of("press", "wait", "repeat", "within", "until", "mark");
    private static final List<String> CHECKS = List.of("always", "never", "sometime", "gap", "expect");
    private static final List<String> FREE_KINDS = List.of("click", "hold", "held", "release", "point");

    private static final List<String> UNTIL_KEYS = List.of("limit", "needs", "with");
    private static final int USUAL_LIMIT = 1000;

    private final Game game;
    private final List<String> kinds;
    private final List<String> keys;
    private final TickScheduleBuilder schedule = new TickScheduleBuilder();
    private final ParseWorkLimit limit;
    private final Function<YamlNode, TickCondition> conditions;
    private final List<Integer> ends = new ArrayList<>();

    /** Makes an expectation once its span, which began after tick {@code before}, has been laid out. */
    private interface SpanCheck {
        TimedExpectation over(int before, int last, BaselineTick mark);
    }

    StepReader(Game game, ParseWorkLimit limit, Function<YamlNode, TickCondition> conditions) {
        this.limit = limit;
        this.conditions = conditions;
        this.game = game;
        boolean grid = game.board().grid();
        kinds = grid
                ? KINDS
                : Stream.concat(KINDS.stream(), FREE_KINDS.stream()).toList();
        keys = Stream.of(kinds, CHECKS, List.of("steps"), UNTIL_KEYS)
                .flatMap(List::stream)
                .toList();
    }

    TickScheduleBuilder read(YamlNode steps) {
        sequence(limit.items(steps), () -> ends.add(schedule.now())).run();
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
            step.refuseTightColon();
            throw step.problem("a step must be a map, such as 'wait: 5' or 'press: up'");
        }
        for (String free : FREE_KINDS) {
            if (!kinds.contains(free) && step.find(free).isPresent()) {
                throw step.get(free)
                        .problem("'" + free + "' is not for " + game.title() + ", which takes one key press a tick");
            }
        }
        Map<String, YamlNode> entries = step.allowKeys("key", keys).entries();
        String kind = entries.keySet().stream()
                .filter(kinds::contains)
                .findFirst()
                .or(() -> entries.keySet().stream().filter("expect"::equals).findFirst())
                .orElseThrow(() -> step.problem("a step needs one of: press, wait, repeat, expect, "
                        + String.join(", ", kinds.subList(kinds.indexOf("within"), kinds.size()))));
        entries.forEach((key, value) -> {
            if (!goesWith(kind, key)) {
                throw value.problem("'" + key + "' cannot be in the same step as '" + kind + "'"
                        + (CHECKS.contains(key) && !key.equals("expect") ? "; it needs press, wait or repeat" : ""));
            }
        });
        YamlNode value = step.get(kind);
        return switch (kind) {
            case "press" -> span(entries, play(value, presses(value)));
            case "wait" -> span(entries, play(value, idle(value)));
            case "repeat" -> span(entries, repeat(value, step.get("steps")));
            case "within" -> within(value, step.get("expect"));
            case "until" -> span(entries, until(step));
            case "click" -> span(entries, click(step));
            case "hold" -> eachKey(value, kind, key -> schedule.heldInput().hold(value, key, true));
            case "held" -> eachKey(value, kind, key -> schedule.heldInput().hold(value, key, false));
            case "release" -> eachKey(value, kind, key -> schedule.heldInput().release(value, key));
            case "point" -> point(value);
            case "mark" -> mark(value);
            default -> span(entries, () -> {});
        };
    }

    private static boolean goesWith(String kind, String key) {
        return key.equals(kind)
                || switch (kind) {
                    case "press", "wait" -> CHECKS.contains(key);
                    case "repeat" -> CHECKS.contains(key) || key.equals("steps");
                    case "click" -> CHECKS.contains(key) || key.equals("with");
                    case "until" -> CHECKS.contains(key) || UNTIL_KEYS.contains(key);
                    case "within" -> key.equals("expect");
                    default -> false;
                };
    }

    private List<String> words(YamlNode node, String kind) {
        if (node.isList()) {
            String keys = limit.items(node).stream().map(limit::text).collect(Collectors.joining(" "));
            throw node.problem("'" + kind + "' takes keys with spaces between them, not a list"
                    + (keys.isBlank() ? "" : "; write '" + kind + ": " + keys + "'"));
        }
        String text = limit.text(node).strip();
        if (text.isEmpty()) {
            throw node.problem("'" + kind + "' needs at least one key");
        }
        return List.of(text.split("\\s+", -1));
    }

    /** The keys that a word joins with plus signs. */
    private List<String> chord(YamlNode node, String word) {
        List<String> chord = new ArrayList<>();
        for (String name : game.board().grid() ? new String[] {word} : word.split("\\+", -1)) {
            String key = name.toLowerCase(Locale.ROOT);
            if (key.isEmpty()) {
                throw node.problem("a + joins two keys, with no space round it, as in a+b");
            }
            if (!game.keys().contains(key)) {
                throw node.problem(Spelling.unknown("key name", name, new TreeSet<>(game.keys())));
            }
            chord.add(key);
        }
        return chord;
    }

    private List<String> keys(YamlNode node, String kind) {
        return words(node, kind).stream()
                .flatMap(word -> chord(node, word).stream())
                .toList();
    }

    private List<TickAction> presses(YamlNode node) {
        return words(node, "press").stream()
                .map(word -> new TickAction(chord(node, word), false))
                .toList();
    }

    private Runnable eachKey(YamlNode node, String kind, Consumer<String> action) {
        List<String> named = keys(node, kind);
        return () -> named.forEach(action);
    }

    private Runnable point(YamlNode node) {
        boolean away = !node.isList() && !node.isMap() && node.text().equals("false");
        BoardPosition place = away ? null : ObjectPatternReader.position(node);
        return () -> schedule.heldInput().point(place);
    }

    private Runnable click(YamlNode step) {
        YamlNode node = step.get("click");
        BoardPosition place = ObjectPatternReader.position(node);
        var action = new TickAction(keysWith(step), true);
        return () -> {
            schedule.heldInput().point(place);
            schedule.play(node, List.of(action));
        };
    }

    private List<String> keysWith(YamlNode step) {
        List<String> named = step.find("with").map(with -> keys(with, "with")).orElse(List.of());
        if (game.board().grid() && named.size() > 1) {
            throw step.get("with").problem("'with' must be one key for " + game.title() + ", which takes one a tick");
        }
        return named;
    }

    private Runnable until(YamlNode step) {
        YamlNode node = step.get("until");
        // Even a draft cannot be played without it.
        TickCondition condition = new ConditionReader(game, limit).read(node);
        int mostTicks = step.find("limit")
                .map(ticks -> ticks.integer(1, TickScheduleBuilder.MOST_TICKS))
                .orElse(USUAL_LIMIT);
        var action = new TickAction(keysWith(step), false);
        var awaited = new TimedExpectation.Awaited(
                step.find("needs").map(YamlNode::words).orElse(null));
        return () -> {
            int first = schedule.playUntil(node, condition, action, mostTicks);
            schedule.expect(
                    node,
                    new TimedExpectation.Sometime(
                            first, schedule.now(), condition, schedule.mark(), node.line(), awaited));
        };
    }

    private static List<TickAction> idle(YamlNode ticks) {
        return Collections.nCopies(ticks.integer(0, TickScheduleBuilder.MOST_TICKS), TickAction.NONE);
    }

    private Runnable play(YamlNode node, List<TickAction> inputs) {
        return () -> schedule.play(node, inputs);
    }

    private Runnable repeat(YamlNode count, YamlNode steps) {
        int times = count.integer(1, TickScheduleBuilder.MOST_TICKS);
        Runnable body = sequence(limit.someItems(steps, "step"), () -> {});
        return () -> {
            for (int i = 0; i < times; i++) {
                body.run();
            }
        };
    }

    private Runnable mark(YamlNode node) {
        String words = limit.text(node).strip();
        if (words.isEmpty()) {
            throw node.problem("'mark' needs words that name it, such as 'the pick-up'");
        }
        return () -> schedule.markNow(words);
    }

    private Runnable within(YamlNode ticks, YamlNode node) {
        List<TickAction> inputs = idle(ticks);
        TickCondition condition = conditions.apply(node);
        return () -> {
            int first = schedule.now();
            schedule.play(ticks, inputs);
            schedule.expect(
                    node,
                    new TimedExpectation.Sometime(
                            first, schedule.now(), condition, schedule.mark(), node.line(), null));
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
            BaselineTick mark = schedule.mark();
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
        TickCondition condition = conditions.apply(node);
        int line = node.line();
        return switch (key) {
            case "always" ->
                (before, last, mark) -> new TimedExpectation.Always(before + 1, last, condition, mark, line);
            case "never" -> (before, last, mark) -> new TimedExpectation.Never(before + 1, last, condition, mark, line);
            case "sometime" ->
                (before, last, mark) -> new TimedExpectation.Sometime(before + 1, last, condition, mark, line, null);
            default ->
                (before, last, mark) -> new TimedExpectation.Always(last, last, condition, schedule.mark(), line);
        };
    }

    private SpanCheck gap(YamlNode node) {
        TickCondition from = conditions.apply(node.get("from"));
        TickCondition to = conditions.apply(node.get("to"));
        IntegerRange ticks = ConditionReader.range(node.get("ticks"), 0);
        if (ticks.max() < 1) {
            throw node.get("ticks").problem("a gap is at least 1 tick, because 'to' is looked for after 'from'");
        }
        return (before, last, mark) -> {
            if (ticks.min() > last - before) {
                throw node.problem("a gap of " + ticks.min() + " ticks does not fit in a span of " + (last - before));
            }
            return new TimedExpectation.Gap(before, last, from, to, ticks, mark, node.line());
        };
    }
}
