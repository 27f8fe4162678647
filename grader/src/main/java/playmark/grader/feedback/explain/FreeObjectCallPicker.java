package playmark.grader.feedback.explain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import playmark.engine.Frame;
import playmark.grader.base.condition.ObjectProperty;
import playmark.grader.base.condition.SpriteName;
import playmark.grader.base.trace.LoggedReplay;
import playmark.grader.base.trace.LoggedReplay.Call;
import playmark.grader.feedback.ExplainedFailure.Calls;
import playmark.grader.feedback.FrameComparison;
import playmark.grader.feedback.ObjectMismatch;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.stage.Deed;
import playmark.stage.Shown;

/** Picks the calls, made or missed, by which a freely moving sprite parted from the reference's on the compared tick. */
record FreeObjectCallPicker(LoggedReplay log, FrameComparison games, SpriteName sprite, ObjectComparator comparator) {
    private static final int MOST_OBJECTS = 2;

    /** One side of an object, the method that changes it, and that method's arguments for a given object. */
    private record Aspect(
            String name, String method, BiPredicate<Shown, Shown> agree, Function<Shown, String> arguments) {
        String call(Shown shown) {
            return method + "(" + arguments.apply(shown) + ")";
        }

        boolean isSetBy(Call call) {
            return call.deed() == Deed.MOVE
                    ? method.equals("moveTo")
                    : call.argument().equals(method);
        }
    }

    List<Calls> sentences() {
        if (log.complete() && log.last(call -> call.object() >= 0).isEmpty()) {
            return List.of(CallWording.noneMade(sprite, games));
        }
        if (!games.bothReachTheTick()) {
            return List.of();
        }
        return ObjectMismatch.between(objects(games.expected()), objects(games.actual()), comparator).stream()
                .limit(MOST_OBJECTS)
                .flatMap(pair -> about(pair).stream())
                .distinct()
                .toList();
    }

    private List<Calls> about(ObjectMismatch pair) {
        Shown due = pair.expected();
        Shown yours = pair.yours();
        if (yours == null) {
            return missing(pair.either()).stream().toList();
        }
        Optional<Call> made = now(call -> call.object() == yours.id() && call.deed() == Deed.MAKE);
        if (due == null) {
            return made.map(call -> told(call, "was made")).or(() -> lingering(yours)).stream()
                    .toList();
        }
        List<Calls> sentences = new ArrayList<>();
        for (Aspect aspect : aspects()) {
            if (!aspect.agree().test(due, yours)) {
                sentences.addAll(wrong(aspect, due, yours, made));
            }
        }
        return sentences;
    }

    private List<Calls> wrong(Aspect aspect, Shown due, Shown yours, Optional<Call> made) {
        Optional<Call> set = now(call -> call.object() == yours.id() && aspect.isSetBy(call));
        String when = CallWording.when(games.tick());
        // A new object has its place and its size from its constructor.
        if (made.isPresent() && aspect.method().equals("setSize")) {
            return List.of(told(
                    made.get(), "was made, with the size (" + aspect.arguments().apply(yours) + "),"));
        }
        if (made.isPresent() && set.isEmpty() && aspect.method().equals("moveTo")) {
            return List.of(told(made.get(), "was made"));
        }
        if (set.isPresent()) {
            return List.of(CallWording.of(aspect.call(yours) + " was called " + when, List.of(set.get())));
        }
        String missed = aspect.call(due) + " was due " + when + ", but no call changed the " + aspect.name() + " of "
                + ObjectComparator.the(sprite) + " at " + comparator.place(yours.x(), yours.y());
        return log.complete() ? List.of(CallWording.of(missed)) : List.of();
    }

    private Optional<Calls> lingering(Shown yours) {
        return now(call -> call.object() == yours.id() && call.deed() == Deed.SHOW)
                .map(call -> told(call, "was made visible"))
                .or(() -> Optional.of(CallWording.neverLeft(objectAt(yours.x(), yours.y()), games.tick()))
                        .filter(sentence -> log.complete()));
    }

    private Optional<Calls> missing(Shown due) {
        boolean isNew = FrameComparison.after(games.expected(), games.tick() - 1).stream()
                .flatMap(frame -> frame.objects().stream())
                .noneMatch(before -> before.id() == due.id());
        if (!isNew) {
            return log.calls().stream()
                    .filter(call -> call.tick() == games.tick() && call.deed() == Deed.HIDE)
                    .min(Comparator.comparingDouble(call -> Math.hypot(call.x() - due.x(), call.y() - due.y())))
                    .map(call -> told(call, "was taken off the screen"));
        }
        if (!log.complete()) {
            return Optional.empty();
        }
        return now(call -> call.deed() == Deed.MAKE
                        && log.last(shown -> shown.object() == call.object() && shown.deed() == Deed.SHOW)
                                .isEmpty())
                .map(call -> told(call, "was made, but not made visible with setVisible(true),"))
                .or(() -> Optional.of(CallWording.neverPut(
                        objectAt(due.x(), due.y()),
                        games.tick(),
                        games.laterShown(shown -> comparator.alike(shown, due)))));
    }

    private List<Aspect> aspects() {
        return List.of(
                new Aspect("place", "moveTo", comparator::together, shown -> numbers(shown.x(), shown.y())),
                new Aspect(
                        "size",
                        "setSize",
                        (one, other) -> comparator.agree(ObjectProperty.WIDTH, one, other)
                                && comparator.agree(ObjectProperty.HEIGHT, one, other),
                        shown -> numbers(shown.pose().width(), shown.pose().height())),
                new Aspect(
                        "angle",
                        "setAngle",
                        (one, other) -> comparator.agree(ObjectProperty.ANGLE, one, other),
                        shown -> comparator.number(shown.pose().angle())),
                new Aspect(
                        "variant",
                        "setVariant",
                        (one, other) -> one.pose().variant().equals(other.pose().variant()),
                        shown -> CallWording.constant(shown.pose().variant())),
                new Aspect(
                        "mirroring",
                        "setMirrored",
                        (one, other) -> one.pose().mirrored() == other.pose().mirrored(),
                        shown -> String.valueOf(shown.pose().mirrored())));
    }

    private String numbers(double first, double second) {
        return comparator.number(first) + ", " + comparator.number(second);
    }

    private List<Shown> objects(List<Frame> frames) {
        return FrameComparison.objects(frames, sprite, games.tick());
    }

    private Optional<Call> now(Predicate<Call> wanted) {
        return log.last(wanted.and(call -> call.tick() == games.tick()));
    }

    private Calls told(Call call, String what) {
        return CallWording.of(
                objectAt(call.x(), call.y()) + " " + what + " " + CallWording.when(call.tick()), List.of(call));
    }

    private String objectAt(double x, double y) {
        String name = ObjectComparator.the(sprite);
        return Character.toUpperCase(name.charAt(0)) + name.substring(1) + " at " + comparator.place(x, y);
    }
}
