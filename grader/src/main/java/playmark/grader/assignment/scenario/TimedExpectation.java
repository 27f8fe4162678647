package playmark.grader.assignment.scenario;

/** What should be seen on the ticks from {@link #first} to {@link #last}, both included. */
public sealed interface TimedExpectation {
    int first();

    int last();

    BaselineTick mark();

    /** Its line in the scenario's file. */
    int line();

    /** The condition holds on every tick. A plain {@code expect} has one tick. */
    record Always(int first, int last, TickCondition condition, BaselineTick mark, int line)
            implements TimedExpectation {}

    /** The condition holds on no tick. */
    record Never(int first, int last, TickCondition condition, BaselineTick mark, int line)
            implements TimedExpectation {}

    /** The condition holds on at least one tick: {@code sometime} and {@code within}. */
    record Sometime(int first, int last, TickCondition condition, BaselineTick mark, int line)
            implements TimedExpectation {}

    /** The first tick on which {@code from} holds, and the first later one on which {@code to} does, are so far apart. */
    record Gap(
            int first, int last, TickCondition from, TickCondition to, IntegerRange ticks, BaselineTick mark, int line)
            implements TimedExpectation {}
}
