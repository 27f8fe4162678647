package playmark.grader.feedback.explain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import playmark.engine.Frame;
import playmark.grader.base.condition.BoardPosition;
import playmark.grader.base.condition.SpriteName;
import playmark.grader.base.trace.LoggedReplay;
import playmark.grader.base.trace.LoggedReplay.Call;
import playmark.grader.feedback.ExplainedFailure.Calls;
import playmark.grader.feedback.FrameComparison;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.stage.Deed;
import playmark.stage.Shown;

/**
 * Picks the calls that put one sprite's objects where they should not be, or failed to put them where they should.
 *
 * @param squares the failure's, which are spoken of first
 */
record GridObjectCallPicker(
        LoggedReplay log,
        FrameComparison games,
        SpriteName sprite,
        ObjectComparator comparator,
        List<BoardPosition> squares) {
    private static final int MOST_OBJECTS = 2;

    List<Calls> sentences() {
        List<Shown> yours = objects(games.actual(), games.tick());
        List<Shown> wanted = objects(games.expected(), games.tick());
        List<Shown> extra = without(yours, wanted);
        List<Shown> missing = without(wanted, yours);
        List<Calls> sentences = new ArrayList<>();
        boolean known = !games.expected().isEmpty();
        extra.stream().limit(MOST_OBJECTS).forEach(shown -> {
            sentences.addAll(whyThere(shown, known && missing.isEmpty()));
            missing.stream()
                    .flatMap(due -> missedMove(shown, due).stream())
                    .findFirst()
                    .ifPresent(sentences::add);
        });
        missing.stream()
                .skip(extra.size())
                .limit(MOST_OBJECTS)
                .forEach(due -> whyNotThere(due).ifPresent(sentences::add));
        if (sentences.isEmpty()) {
            last(call -> call.object() >= 0).map(this::told).or(this::noneMade).ifPresent(sentences::add);
        }
        return sentences.stream().distinct().toList();
    }

    private List<Shown> objects(List<Frame> frames, int tick) {
        return FrameComparison.objects(frames, sprite, tick);
    }

    /** Pairs objects off by square, the newest first, so that a leftover is what remains. */
    private List<Shown> without(List<Shown> some, List<Shown> others) {
        List<Shown> left = new ArrayList<>(some);
        for (Shown other : others) {
            left.stream()
                    .filter(shown -> comparator.together(shown, other))
                    .reduce((older, newer) -> newer)
                    .ifPresent(left::remove);
        }
        left.sort(Comparator.comparingInt(shown -> {
            int index = squares.indexOf(BoardPosition.of(shown));
            return index < 0 ? squares.size() : index;
        }));
        return left;
    }

    private List<Calls> whyThere(Shown shown, boolean surplus) {
        Optional<Call> made = last(call -> call.object() == shown.id() && call.deed() == Deed.MAKE);
        Optional<Call> latest = last(call -> call.object() == shown.id())
                .map(call -> made.filter(birth -> call.deed() == Deed.SHOW && birth.tick() == call.tick())
                        .orElse(call));
        List<Calls> sentences = new ArrayList<>();
        latest.map(this::told).ifPresent(sentences::add);
        if (surplus && latest.isPresent()) {
            departure(shown, latest.get().tick()).ifPresent(tick -> sentences.add(CallWording.neverLeft("It", tick)));
        }
        return sentences;
    }

    /** The tick on which the reference's object on this square went, having stood there with the student's. */
    private Optional<Integer> departure(Shown shown, int since) {
        for (int tick = games.tick(); tick > since; tick--) {
            List<Shown> after = objects(games.expected(), tick);
            boolean went = objects(games.expected(), tick - 1).stream()
                    .anyMatch(before -> comparator.together(before, shown)
                            && after.stream().noneMatch(still -> still.id() == before.id()));
            if (went) {
                return Optional.of(tick);
            }
        }
        return Optional.empty();
    }

    /** The reference's object went from the square of the student's to another, and the student's stayed. */
    private Optional<Calls> missedMove(Shown shown, Shown due) {
        int arrival = arrival(due);
        boolean leftThisSquare = objects(games.expected(), arrival - 1).stream()
                .anyMatch(before -> before.id() == due.id() && comparator.together(before, shown));
        boolean moved = last(call -> call.object() == shown.id() && call.tick() >= arrival)
                .isPresent();
        return log.complete() && leftThisSquare && !moved
                ? Optional.of(CallWording.neverCame("moveTo" + square(due.x(), due.y()), arrival))
                : Optional.empty();
    }

    private int arrival(Shown due) {
        int tick = games.tick();
        while (tick > 0 && objects(games.expected(), tick - 1).contains(due)) {
            tick--;
        }
        return tick;
    }

    private Optional<Calls> whyNotThere(Shown due) {
        int arrival = arrival(due);
        Optional<Call> fate = last(call -> call.object() >= 0 && call.isAt(due))
                .flatMap(there -> last(call -> call.object() == there.object()))
                .filter(call -> call.tick() >= arrival - 1 || call.deed() == Deed.MAKE || call.deed() == Deed.HIDE);
        if (fate.isPresent() && fate.get().deed() == Deed.MAKE) {
            Calls made = told(fate.get());
            return Optional.of(new Calls(made.what() + ", but setVisible(true) was never called on it", made.places()));
        }
        if (fate.isPresent() && fate.get().deed() != Deed.SHOW) {
            return fate.map(this::told);
        }
        if (!log.complete()) {
            return Optional.empty();
        }
        return noneMade()
                .or(() -> last(call -> call.deed() == Deed.REMOVE && call.tick() > arrival)
                        .filter(this::hasMoved)
                        .filter(call -> objects(games.actual(), games.tick()).isEmpty())
                        .map(this::told))
                .or(() -> Optional.of(CallWording.neverPut(
                        "The " + sprite.label() + " at " + square(due.x(), due.y()),
                        arrival,
                        games.laterShown(shown -> comparator.alike(shown, due)))));
    }

    /** Only an object that moves can be the missing one while standing on another square. */
    private boolean hasMoved(Call about) {
        return last(call -> call.object() == about.object() && call.deed() == Deed.MOVE)
                .isPresent();
    }

    private Optional<Calls> noneMade() {
        return log.complete() && last(call -> call.object() >= 0).isEmpty()
                ? Optional.of(CallWording.noneMade(sprite, games))
                : Optional.empty();
    }

    private Optional<Call> last(Predicate<Call> wanted) {
        return log.last(wanted.and(call -> call.tick() <= games.tick()));
    }

    private Calls told(Call call) {
        String square = square(call.x(), call.y());
        String what = switch (call.deed()) {
            case MOVE -> "was moved to " + square;
            case SHOW -> "at " + square + " was made visible";
            case HIDE -> "at " + square + " was hidden";
            case REMOVE -> "at " + square + " was removed";
            default -> "at " + square + " was made";
        };
        return CallWording.of(
                "The " + sprite.label() + " " + what + " " + CallWording.when(call.tick()), List.of(call));
    }

    private static String square(double x, double y) {
        return new BoardPosition(x, y).toString();
    }
}
