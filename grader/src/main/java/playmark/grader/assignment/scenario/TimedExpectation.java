package playmark.grader.assignment.scenario;

import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.condition.BaselineTick;
import playmark.grader.base.condition.IntegerRange;
import playmark.grader.base.condition.TickCondition;

/** What should be seen on the ticks from {@link #first} to {@link #last}, both included. */
public sealed interface TimedExpectation {
    int first();

    int last();

    BaselineTick mark();

    /** Its line in the scenario's file. */
    int line();

    /** The same, on the ticks that its own came to. */
    TimedExpectation moved(IntUnaryOperator tickOf);

    /** If the steps wait for it, the rule that they say brings it about. */
    default Optional<String> awaitedRule() {
        return this instanceof Sometime event
                ? Optional.ofNullable(event.awaited()).map(Awaited::prerequisite)
                : Optional.empty();
    }

    /** The condition holds on every tick. A plain {@code expect} has one tick. */
    record Always(int first, int last, TickCondition condition, BaselineTick mark, int line)
            implements TimedExpectation {
        @Override
        public Always moved(IntUnaryOperator tickOf) {
            return new Always(tickOf.applyAsInt(first), tickOf.applyAsInt(last), condition, mark.moved(tickOf), line);
        }
    }

    /** The condition holds on no tick. */
    record Never(int first, int last, TickCondition condition, BaselineTick mark, int line)
            implements TimedExpectation {
        @Override
        public Never moved(IntUnaryOperator tickOf) {
            return new Never(tickOf.applyAsInt(first), tickOf.applyAsInt(last), condition, mark.moved(tickOf), line);
        }
    }

    /**
     * The condition holds on at least one tick: {@code sometime}, {@code within} and {@code until}.
     *
     * @param awaited null unless the steps wait for it
     */
    record Sometime(
            int first,
            int last,
            TickCondition condition,
            BaselineTick mark,
            int line,
            @Nullable Awaited awaited) implements TimedExpectation {
        @Override
        public Sometime moved(IntUnaryOperator tickOf) {
            return new Sometime(
                    tickOf.applyAsInt(first), tickOf.applyAsInt(last), condition, mark.moved(tickOf), line, awaited);
        }
    }

    /**
     * What an {@code until} says of its event.
     *
     * @param prerequisite the rule that brings the event about, if the step names one
     */
    record Awaited(@Nullable String prerequisite) {}

    /** The first tick on which {@code from} holds, and the first later one on which {@code to} does, are so far apart. */
    record Gap(
            int first, int last, TickCondition from, TickCondition to, IntegerRange ticks, BaselineTick mark, int line)
            implements TimedExpectation {
        @Override
        public Gap moved(IntUnaryOperator tickOf) {
            return new Gap(
                    tickOf.applyAsInt(first), tickOf.applyAsInt(last), from, to, ticks, mark.moved(tickOf), line);
        }
    }
}
