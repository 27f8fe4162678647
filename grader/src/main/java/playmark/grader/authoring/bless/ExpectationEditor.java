package playmark.grader.authoring.bless;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import playmark.engine.Game;
import playmark.grader.assignment.figures.NamedFigures;
import playmark.grader.assignment.scenario.ScenarioDefaults;
import playmark.grader.assignment.scenario.ScenarioDraft;
import playmark.grader.assignment.scenario.ScenarioReader;
import playmark.grader.assignment.scenario.TimedExpectation;
import playmark.grader.base.condition.BaselineTick;
import playmark.grader.base.condition.ObjectPattern;
import playmark.grader.base.condition.SpriteName;
import playmark.grader.base.condition.TickCondition;
import playmark.grader.base.condition.UnpairedItems;
import playmark.grader.base.read.YamlData;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.read.YamlTextEditor;
import playmark.stage.Shown;

/** Decides the edits to one scenario. A wrong condition that has no one right value is left for the judge to report. */
final class ExpectationEditor {
    private record CheckedTick(BaselineTick mark, int tick) {}

    private final ScenarioReader reader;
    private final NamedFigures figures;
    private final ReferenceValues values;
    private final ExpectationChooser chooser;
    private final YamlTextEditor edits;
    private boolean corrected;
    private final Set<String> problems = new LinkedHashSet<>();

    /** A condition in a repeat is checked many times, and one text must do for all. */
    private final Map<Integer, List<TimedExpectation>> uses = new LinkedHashMap<>();

    ExpectationEditor(
            ScenarioDefaults defaults, ReferenceValues values, ExpectationChooser chooser, YamlTextEditor edits) {
        this.reader = new ScenarioReader(defaults);
        this.figures = defaults.figures();
        this.values = values;
        this.chooser = chooser;
        this.edits = edits;
    }

    /** Gives what could not be filled in. */
    List<String> mend(YamlNode steps, ScenarioDraft draft) {
        if (draft.expectsNothing()) {
            addExpectations(steps, draft.stepEnds());
        } else {
            draft.checks()
                    .forEach(check -> uses.computeIfAbsent(edits.placeOf(check.condition()), key -> new ArrayList<>())
                            .add(check.when()));
            mendSteps(steps);
        }
        return List.copyOf(problems);
    }

    /** Whether a value that the author wrote was replaced, and not just a blank filled in. */
    boolean hasCorrected() {
        return corrected;
    }

    private void addExpectations(YamlNode steps, List<Integer> ends) {
        int last = ends.size() - 1;
        for (int i = 0; i < last; i++) {
            int index = i;
            chooser.changes(i == 0 ? 0 : ends.get(i - 1), ends.get(i))
                    .ifPresent(condition -> edits.addAfter(steps, index, "expect: " + condition));
        }
        chooser.state(last < 0 ? 0 : ends.get(last))
                .ifPresentOrElse(
                        condition -> edits.addAfter(steps, last, "expect: " + condition),
                        () -> report(steps, "the tolerated orders agree on nothing at the end; shorten the game"));
    }

    private void mendSteps(YamlNode steps) {
        for (YamlNode step : steps.items()) {
            step.find("steps").ifPresent(this::mendSteps);
            for (String key : List.of("expect", "always", "sometime")) {
                step.find(key).ifPresent(condition -> mendCondition(step, key, condition));
            }
        }
    }

    private void mendCondition(YamlNode step, String check, YamlNode condition) {
        List<CheckedTick> ticks = uses.getOrDefault(edits.placeOf(condition), List.of()).stream()
                .flatMap(when -> ticks(when, condition))
                .toList();
        if (isEmpty(condition)) {
            write(step, check, ticks, checked -> chooser.state(checked.tick()));
        } else if (!condition.hasAnchor()) {
            condition.entries().forEach((key, value) -> mendEntry(condition, key, value, ticks));
        }
    }

    private void mendEntry(YamlNode condition, String key, YamlNode value, List<CheckedTick> ticks) {
        Game.Look sprite = values.sprite(key).orElse(null);
        if (sprite != null && value.isList() && !value.items().isEmpty()) {
            mendObjects(condition, sprite, ticks);
        } else if (!value.isMap() || isEmpty(value)) {
            if (isWrong(value, () -> reader.entry(key, value), ticks)) {
                write(condition, key, ticks, checked -> values.of(key, checked.mark(), checked.tick()));
            }
        } else if (!value.hasAnchor()) {
            value.entries().forEach((part, inner) -> {
                // A range, or a part of a list, is a margin that its author chose.
                boolean mendable = isEmpty(inner) || !(inner.isMap() || inner.isList());
                if (sprite != null && part.equals("includes") && inner.isList()) {
                    fillBlanks(inner, sprite, ticks);
                } else if (sprite != null
                        && value.find("where").isPresent()
                        && List.of("count", "where").contains(part)) {
                    if (mendable && part.equals("count")) {
                        mendCount(value, sprite, ticks);
                    }
                } else if (mendable && isWrong(inner, () -> reader.entry(key, value.only(part)), ticks)) {
                    write(key, value, part, ticks, checked -> values.of(key, part, checked.mark(), checked.tick()));
                }
            });
        }
    }

    /** Fills the blanks of a list that is right so far, and writes a wrong one anew with the keys that it had. */
    private void mendObjects(YamlNode condition, Game.Look sprite, List<CheckedTick> ticks) {
        YamlNode list = condition.get(sprite.id());
        List<ObjectPattern> patterns = patterns(list, sprite);
        var listed = new WrittenObjectList(list);
        if (listed.hasRange()
                || ticks.stream()
                        .allMatch(checked ->
                                holds(new TickCondition.SpritesAre(SpriteName.of(sprite), patterns), checked))) {
            fillBlanks(list, sprite, ticks);
        } else {
            write(
                    condition,
                    sprite.id(),
                    ticks,
                    fromObjects(sprite, all -> values.speller().list(all, listed.keys())));
        }
    }

    private void fillBlanks(YamlNode list, Game.Look sprite, List<CheckedTick> ticks) {
        List<ObjectPattern> patterns = patterns(list, sprite);
        Map<CheckedTick, Optional<List<Shown>>> known = new HashMap<>();
        Function<CheckedTick, Optional<List<Shown>>> partners = checked -> values.objects(sprite.id(), checked.tick())
                .flatMap(all -> UnpairedItems.partners(patterns, all, ObjectPattern::fits));
        List<YamlNode> items = list.items();
        IntStream.range(0, items.size())
                .filter(index -> items.get(index).isMap())
                .forEach(index -> items.get(index).entries().forEach((key, value) -> {
                    if (value.isBlank()) {
                        write(
                                items.get(index),
                                key,
                                ticks,
                                checked -> known.computeIfAbsent(checked, partners)
                                        .flatMap(all -> values.speller().value(key, all.get(index))));
                    }
                }));
    }

    private void mendCount(YamlNode entry, Game.Look sprite, List<CheckedTick> ticks) {
        ObjectPattern where = reader.pattern(sprite, entry.get("where"));
        Function<List<Shown>, Long> count =
                all -> all.stream().filter(where::fits).count();
        write(entry, "count", ticks, fromObjects(sprite, count.andThen(String::valueOf)));
    }

    private Function<CheckedTick, Optional<String>> fromObjects(Game.Look sprite, Function<List<Shown>, String> spell) {
        return checked -> values.objects(sprite.id(), checked.tick()).map(spell);
    }

    private List<ObjectPattern> patterns(YamlNode list, Game.Look sprite) {
        return list.items().stream().map(item -> reader.pattern(sprite, item)).toList();
    }

    private boolean isWrong(YamlNode value, Supplier<TickCondition> read, List<CheckedTick> ticks) {
        if (isEmpty(value)) {
            return true;
        }
        TickCondition condition = read.get();
        return !ticks.stream().allMatch(checked -> holds(condition, checked));
    }

    private void write(
            YamlNode map, String key, List<CheckedTick> ticks, Function<CheckedTick, Optional<String>> read) {
        write(key, map, key, ticks, read);
    }

    private void write(
            String subject,
            YamlNode map,
            String key,
            List<CheckedTick> ticks,
            Function<CheckedTick, Optional<String>> read) {
        YamlNode old = map.get(key);
        List<Optional<String>> seen =
                ticks.stream().map(read).distinct().limit(2).toList();
        if (seen.size() > 1) {
            report(old, "'" + key + "' has no one value on the reference: it differs among the ticks that it covers");
        } else if (seen.isEmpty() || seen.get(0).isEmpty()) {
            if (isEmpty(old)) {
                report(old, "bless has no value for '" + key + "' here");
            }
        } else if (figures.areUsedIn(edits.written(old))) {
            if (old.isMap() || old.isList() || !old.text().equals(seen.get(0).orElseThrow())) {
                report(
                        old,
                        "'" + key + "' should be " + seen.get(0).orElseThrow()
                                + ", but is a formula; mend that by hand");
            }
        } else if (edits.wouldLose(old)) {
            report(
                    old,
                    "'" + key + "' should be " + seen.get(0).orElseThrow() + ", but has a comment or an anchor in it");
        } else if (isEmpty(old)) {
            edits.set(map, key, seen.get(0).orElseThrow());
        } else {
            String now = seen.get(0).orElseThrow();
            BaselineTick mark = ticks.get(0).mark();
            LostPointCheck.of(subject, old, now, read.apply(new CheckedTick(mark, Math.max(0, mark.tick()))))
                    .ifPresent(
                            why -> report(
                                    old,
                                    "the scenario no longer shows its point: " + why + ". '" + subject + "' is "
                                            + YamlData.oneLine(old) + " here, and " + now
                                            + " on the reference. Mend the board or the steps; or, if that is meant, leave the value blank"));
            corrected |= !YamlData.oneLine(old).equals(now);
            edits.set(map, key, now);
        }
    }

    /** Of a window, one tick: the last that fits as written, or else the last that fits but for the counters. */
    private Stream<CheckedTick> ticks(TimedExpectation when, YamlNode condition) {
        List<CheckedTick> all = IntStream.rangeClosed(when.first(), when.last())
                .mapToObj(tick -> new CheckedTick(when.mark(), tick))
                .toList();
        if (!(when instanceof TimedExpectation.Sometime)) {
            return all.stream();
        }
        return lastFitting(all, condition, true).or(() -> lastFitting(all, condition, false)).stream();
    }

    private Optional<CheckedTick> lastFitting(List<CheckedTick> window, YamlNode condition, boolean countersToo) {
        List<TickCondition> written = new ArrayList<>();
        if (!isEmpty(condition)) {
            condition.entries().forEach((key, value) -> {
                if (!WrittenObjectList.hasBlank(value)
                        && (countersToo || values.counter(key).isEmpty())) {
                    written.add(reader.entry(key, value));
                }
            });
        }
        var all = new TickCondition.All(written);
        return window.stream().filter(checked -> holds(all, checked)).reduce((earlier, later) -> later);
    }

    private boolean holds(TickCondition condition, CheckedTick checked) {
        return values.reference().holds(condition, checked.mark(), checked.tick());
    }

    private static boolean isEmpty(YamlNode node) {
        return node.isBlank() || (node.isMap() && node.entries().isEmpty());
    }

    private void report(YamlNode node, String cause) {
        problems.add(node.problem(cause).getMessage());
    }
}
