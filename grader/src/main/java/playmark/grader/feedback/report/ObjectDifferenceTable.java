package playmark.grader.feedback.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.base.condition.GameEnding;
import playmark.grader.base.condition.ObjectProperty;
import playmark.grader.base.text.Phrases;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.feedback.FrameComparison;
import playmark.grader.feedback.ObjectMismatch;
import playmark.grader.feedback.report.TerminalWriter.Ink;
import playmark.grader.grading.judge.FailureSubject;
import playmark.grader.grading.judge.FailureSubject.Single;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.stage.Shown;

/** For a board that cannot be drawn in text: the objects that differ from the reference's, one under the other. */
record ObjectDifferenceTable(ObjectComparator comparator, TerminalWriter out) {
    private static final int MOST_OBJECTS = 4;
    private static final int WIDEST_CELL = 24;
    private static final String EXPECTED = "expected";

    private record Column(String title, Function<Shown, String> value, BiPredicate<Shown, Shown> agree) {
        static Column ofWords(String title, Function<Shown, String> value) {
            return new Column(title, value, (one, other) -> value.apply(one).equals(value.apply(other)));
        }

        boolean differsIn(ObjectMismatch pair) {
            Shown expected = pair.expected();
            Shown yours = pair.yours();
            return expected != null && yours != null && !agree.test(expected, yours);
        }

        String text(Shown shown) {
            String text = value.apply(shown);
            return text.length() > WIDEST_CELL ? Phrases.excerpt(text, WIDEST_CELL - 3) : text;
        }
    }

    /** Says nothing of a tick that one of the two games did not reach, since then there is nothing to compare. */
    void draw(ExplainedFailure finding, FrameComparison games) {
        if (!games.bothReachTheTick()) {
            return;
        }
        int tick = games.tick();
        Frame expected = FrameComparison.after(games.expected(), tick).orElseThrow();
        Frame actual = FrameComparison.after(games.actual(), tick).orElseThrow();
        FailureSubject subject = finding.subject();
        String when = tick == 0 ? "in init()" : "on tick " + tick;
        String lead = "It starts to differ from the reference " + when + ":";
        FrameComparison.reading(comparator.game(), subject)
                .filter(value -> tick < finding.tick() && !value.apply(expected).equals(value.apply(actual)))
                .map(value -> subject == Single.ENDED
                        ? "the reference's game " + state(expected) + ", but yours " + state(actual)
                        : "expected " + words(subject, value.apply(expected)) + ", yours "
                                + words(subject, value.apply(actual)))
                .ifPresent(difference -> out.paragraph(Ink.PLAIN, 2, lead + " " + difference + "."));
        boolean ofASprite = subject instanceof FailureSubject.Sprite;
        List<ObjectMismatch> pairs = ObjectMismatch.between(expected.objects(), actual.objects(), comparator).stream()
                .filter(pair -> !ofASprite || subject.covers(pair.either()))
                .toList();
        if (!pairs.isEmpty()) {
            out.gap();
            out.line("  " + (ofASprite ? lead : "These also differ from the reference " + when + ":"));
            table(pairs.subList(0, Math.min(pairs.size(), MOST_OBJECTS)));
            if (pairs.size() > MOST_OBJECTS) {
                out.line(Ink.FAINT, "    and " + (pairs.size() - MOST_OBJECTS) + " more");
            }
            out.gap();
        }
    }

    private static String words(FailureSubject subject, Optional<?> value) {
        return value.map(Object::toString).orElse(subject == Single.MUSIC ? "none" : "not shown");
    }

    private String state(Frame frame) {
        GameEnding ending = GameEnding.in(frame);
        return ending == GameEnding.NONE ? "goes on" : "ends " + ending.how(comparator.game());
    }

    private void table(List<ObjectMismatch> pairs) {
        List<Column> columns = columns(pairs);
        List<Integer> widths = columns.stream()
                .map(column -> objects(pairs)
                        .mapToInt(shown -> column.text(shown).length())
                        .reduce(column.title().length(), Math::max))
                .toList();
        int names = pairs.stream().mapToInt(pair -> label(pair).length()).max().orElse(0);
        out.add(Ink.PLAIN, margin("", names, ""));
        for (int i = 0; i < columns.size(); i++) {
            cell(Ink.BOLD, columns.get(i).title(), widths.get(i));
        }
        out.endLine();
        for (ObjectMismatch pair : pairs) {
            Shown yours = pair.yours();
            boolean both = yours != null && pair.expected() != null;
            out.add(Ink.PLAIN, margin(label(pair), names, both ? EXPECTED : yours == null ? "missing" : "extra"));
            row(pair.either(), pair, columns, widths);
            if (yours != null && both) {
                out.endLine();
                out.add(Ink.PLAIN, margin("", names, "yours"));
                row(yours, pair, columns, widths);
            }
            List<String> wrong = columns.stream()
                    .filter(column -> column.differsIn(pair))
                    .map(Column::title)
                    .toList();
            out.line(wrong.isEmpty() ? "" : "   < " + String.join(", ", wrong));
        }
    }

    private void row(Shown shown, ObjectMismatch pair, List<Column> columns, List<Integer> widths) {
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i);
            cell(column.differsIn(pair) ? Ink.MARKED : Ink.PLAIN, column.text(shown), widths.get(i));
        }
    }

    private void cell(Ink ink, String text, int width) {
        out.add(Ink.PLAIN, " ".repeat(2 + width - text.length())).add(ink, text);
    }

    private static String margin(String name, int names, String whose) {
        return String.format(Locale.ROOT, "    %-" + (names + 2) + "s%-" + EXPECTED.length() + "s", name, whose);
    }

    /** The place, and whatever else tells these objects apart. */
    private List<Column> columns(List<ObjectMismatch> pairs) {
        List<Column> columns = new ArrayList<>();
        if (pairs.stream().allMatch(pair -> comparator.cellOf(pair.either()).isPresent())) {
            columns.add(Column.ofWords(
                    "cell",
                    shown -> comparator.cellOf(shown).map(String::valueOf).orElse("-")));
        }
        for (ObjectProperty measure : ObjectProperty.values()) {
            var column = new Column(
                    measure.key(),
                    shown -> comparator.number(measure.in(shown)),
                    (one, other) -> comparator.agree(measure, one, other));
            if (measure.isPlace() || pairs.stream().anyMatch(column::differsIn)) {
                columns.add(column);
            }
        }
        if (objects(pairs).anyMatch(shown -> !shown.pose().variant().isEmpty())) {
            columns.add(Column.ofWords(
                    "variant",
                    shown -> shown.pose().variant().isEmpty()
                            ? "-"
                            : shown.pose().variant()));
        }
        Column mirrored =
                Column.ofWords("mirrored", shown -> String.valueOf(shown.pose().mirrored()));
        if (pairs.stream().anyMatch(mirrored::differsIn)) {
            columns.add(mirrored);
        }
        return columns;
    }

    private static Stream<Shown> objects(List<ObjectMismatch> pairs) {
        return pairs.stream()
                .flatMap(pair -> Stream.concat(Stream.ofNullable(pair.expected()), Stream.ofNullable(pair.yours())));
    }

    private String label(ObjectMismatch pair) {
        return comparator.game().sprites().stream()
                .filter(look -> look.id().equals(pair.either().sprite()))
                .map(Game.Look::label)
                .findFirst()
                .orElse("unknown sprite");
    }
}
