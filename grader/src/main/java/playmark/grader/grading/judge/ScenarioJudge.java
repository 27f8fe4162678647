package playmark.grader.grading.judge;

import java.util.Optional;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.assignment.scenario.TimedExpectation;
import playmark.grader.base.condition.ConditionEvaluator;
import playmark.grader.base.condition.TickTimeline;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.grading.judge.FailureSubject.Single;

/** Decides whether a trace passes a scenario. It is a pure function, and builds no text unless the trace fails. */
public final class ScenarioJudge {

    private ScenarioJudge() {}

    /** The failure with the earliest tick, and of those the one whose step comes first. */
    public static Optional<ScenarioFailure> judge(Scenario planned, ReplayTrace trace) {
        Scenario scenario = planned.asPlayedIn(trace);
        TickTimeline timeline = trace.timeline();
        TimedExpectation failed = null;
        int failedAt = Integer.MAX_VALUE;
        for (TimedExpectation expectation : scenario.expectations()) {
            int tick = expectation.first() < failedAt ? failingTick(expectation, timeline) : ConditionEvaluator.NO_TICK;
            if (tick != ConditionEvaluator.NO_TICK && tick < failedAt) {
                failed = expectation;
                failedAt = tick;
            }
        }
        ReplayFault fault = trace.fault();
        UnexpectedEventFinder unexpected = new UnexpectedEventFinder(scenario, timeline);
        if (failed != null) {
            ScenarioFailure failure =
                    unexpected.addTo(new FailureWording(failed, timeline, scenario.game()).at(failedAt));
            return Optional.of(
                    fault == null
                            ? failure
                            : failure.withLine("Later, on tick " + fault.tick() + ": " + fault.reason()));
        }
        if (fault != null) {
            return Optional.of(new ScenarioFailure(Math.max(0, fault.tick()), 0, Single.FAULT, fault.describe()));
        }
        int ticks = scenario.script().inputs().size();
        if (timeline.known() < ticks) {
            int tick = timeline.known() + 1;
            String message = "Tick " + tick + ": the replay stopped here, but the scenario runs to tick " + ticks + ".";
            return Optional.of(new ScenarioFailure(tick, 0, Single.FAULT, message));
        }
        int end = timeline.lastPlayed();
        return unexpected
                .unaskedEnding()
                .map(ending ->
                        "Tick " + end + ": the game should go on, but it ended " + ending.how(scenario.game()) + ".")
                .map(message -> new ScenarioFailure(end, 0, Single.ENDED, message));
    }

    /** The tick on which an expectation has certainly failed, if the timeline reaches one. */
    static int failingTick(TimedExpectation expectation, TickTimeline timeline) {
        ConditionEvaluator evaluator = new ConditionEvaluator(timeline, expectation.mark());
        int first = expectation.first();
        int last = expectation.last();
        if (expectation instanceof TimedExpectation.Always always) {
            return evaluator.find(always.condition(), false, first, last);
        }
        if (expectation instanceof TimedExpectation.Never never) {
            // Otherwise a game that shows no gauge at all would pass.
            boolean blind = first <= timeline.known()
                    && SignedCondition.leavesOf(never)
                            .anyMatch(claim -> evaluator.lacksAGauge(claim.condition(), first));
            return blind ? first : evaluator.findBreach(never.condition(), first, last);
        }
        int tick;
        if (expectation instanceof TimedExpectation.Sometime sometime) {
            tick = evaluator.find(sometime.condition(), true, first, last) == ConditionEvaluator.NO_TICK
                    ? last
                    : ConditionEvaluator.NO_TICK;
        } else {
            tick = failingTick((TimedExpectation.Gap) expectation, evaluator);
        }
        return tick <= timeline.known() ? tick : ConditionEvaluator.NO_TICK;
    }

    private static int failingTick(TimedExpectation.Gap gap, ConditionEvaluator evaluator) {
        GapTicks seen = GapTicks.of(gap, evaluator);
        if (!seen.started()) {
            return gap.last();
        }
        int deadline = seen.from() + (int) Math.min(gap.ticks().max(), gap.last() - seen.from());
        if (!seen.ended() || seen.to() > deadline) {
            return deadline;
        }
        return gap.ticks().contains(seen.length()) ? ConditionEvaluator.NO_TICK : seen.to();
    }
}
