package playmark.grader.judge;

import java.util.Optional;
import playmark.grader.scenario.Ending;
import playmark.grader.scenario.Expectation;
import playmark.grader.scenario.Scenario;
import playmark.grader.trace.Fault;
import playmark.grader.trace.Trace;

/** Decides whether a trace passes a scenario. It is a pure function, and builds no text unless the trace fails. */
public final class Judge {
    private static final String FAULT = "fault";

    private Judge() {}

    /** The failure with the earliest tick, and of those the one whose step comes first. */
    public static Optional<Failure> judge(Scenario scenario, Trace trace) {
        Timeline timeline = new Timeline(trace);
        Expectation failed = null;
        int failedAt = Integer.MAX_VALUE;
        for (Expectation expectation : scenario.expectations()) {
            int tick = expectation.first() < failedAt ? failingTick(expectation, timeline) : Evidence.NO_TICK;
            if (tick != Evidence.NO_TICK && tick < failedAt) {
                failed = expectation;
                failedAt = tick;
            }
        }
        Fault fault = trace.fault();
        Surprises surprises = new Surprises(scenario, timeline);
        if (failed != null) {
            Failure failure = surprises.addTo(new Explanation(failed, timeline, scenario.game()).at(failedAt));
            return Optional.of(
                    fault == null
                            ? failure
                            : failure.withLine("Later, on tick " + fault.tick() + ": " + fault.reason()));
        }
        if (fault != null) {
            return Optional.of(of(fault));
        }
        int ticks = scenario.script().inputs().size();
        if (timeline.known() < ticks) {
            int tick = timeline.known() + 1;
            String message = "Tick " + tick + ": the replay stopped here, but the scenario runs to tick " + ticks + ".";
            return Optional.of(new Failure(tick, 0, FAULT, message));
        }
        Ending ending = timeline.ending(ticks);
        if (ending != Ending.NONE && !surprises.allows(ending, ticks)) {
            int tick = timeline.lastPlayed();
            String message =
                    "Tick " + tick + ": the game should go on, but it ended " + ending.how(scenario.game()) + ".";
            return Optional.of(new Failure(tick, 0, "ended", message));
        }
        return Optional.empty();
    }

    /** The tick on which an expectation has certainly failed, if the timeline reaches one. */
    static int failingTick(Expectation expectation, Timeline timeline) {
        Evidence evidence = new Evidence(timeline, expectation.mark());
        int first = expectation.first();
        int last = expectation.last();
        if (expectation instanceof Expectation.Always always) {
            return evidence.find(always.condition(), false, first, last);
        }
        if (expectation instanceof Expectation.Never never) {
            // Otherwise a game that shows no gauge at all would pass.
            boolean blind = first <= timeline.known()
                    && Claim.leavesOf(never).anyMatch(claim -> evidence.lacksAGauge(claim.condition(), first));
            return blind ? first : evidence.findBreach(never.condition(), first, last);
        }
        int tick;
        if (expectation instanceof Expectation.Sometime sometime) {
            tick = evidence.find(sometime.condition(), true, first, last) == Evidence.NO_TICK ? last : Evidence.NO_TICK;
        } else {
            tick = failingTick((Expectation.Gap) expectation, evidence);
        }
        return tick <= timeline.known() ? tick : Evidence.NO_TICK;
    }

    private static int failingTick(Expectation.Gap gap, Evidence evidence) {
        int from = evidence.find(gap.from(), true, gap.first(), gap.last());
        if (from == Evidence.NO_TICK) {
            return gap.last();
        }
        int deadline = from + (int) Math.min(gap.ticks().max(), gap.last() - from);
        int to = evidence.find(gap.to(), true, from + 1, deadline);
        if (to == Evidence.NO_TICK) {
            return deadline;
        }
        return gap.ticks().contains(to - from) ? Evidence.NO_TICK : to;
    }

    private static Failure of(Fault fault) {
        return new Failure(Math.max(0, fault.tick()), 0, FAULT, fault.describe());
    }
}
