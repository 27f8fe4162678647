package playmark.grader.grading.judge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import playmark.engine.Game;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.assignment.scenario.TimedExpectation;
import playmark.grader.base.condition.ConditionEvaluator;
import playmark.grader.base.condition.TickTimeline;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayTrace;

/**
 * One thing that went wrong in a scenario, in terms that do not depend on how the solution is built.
 *
 * @param expectation its index in the scenario, or {@link #STOPPED}
 * @param tick the tick on which it became certain
 * @param seen what was there instead
 */
public record FailureSymptom(int expectation, int tick, ObservedValue seen) {
    /** Stands for the expectation that the game goes on, which every scenario has. */
    public static final int STOPPED = -1;

    /** What can go wrong that is the value of no condition. */
    private enum Outcome {
        REPLAY_STOPPED,
        GAP_NEVER_STARTED,
        GAP_NEVER_ENDED,
        NEVER_ALL_AT_ONCE
    }

    /** All that went wrong, earliest first. There is something exactly when {@link ScenarioJudge#judge} finds a failure. */
    public static List<FailureSymptom> all(Scenario planned, ReplayTrace trace) {
        Scenario scenario = planned.asPlayedIn(trace);
        TickTimeline timeline = trace.timeline();
        List<FailureSymptom> symptoms = new ArrayList<>();
        for (int i = 0; i < scenario.expectations().size(); i++) {
            TimedExpectation expectation = scenario.expectations().get(i);
            int tick = ScenarioJudge.failingTick(expectation, timeline);
            if (tick != ConditionEvaluator.NO_TICK) {
                for (ObservedValue seen : seen(scenario.game(), expectation, timeline, tick)) {
                    symptoms.add(new FailureSymptom(i, tick, seen));
                }
            }
        }
        symptoms.sort(Comparator.comparingInt(FailureSymptom::tick));
        ReplayFault fault = trace.fault();
        if (fault != null) {
            symptoms.add(new FailureSymptom(STOPPED, fault.tick(), ObservedValue.of(fault.kind(), fault.detail())));
        } else if (timeline.known() < scenario.script().inputs().size()) {
            symptoms.add(new FailureSymptom(STOPPED, timeline.known() + 1, ObservedValue.of(Outcome.REPLAY_STOPPED)));
        } else if (symptoms.isEmpty()) {
            new UnexpectedEventFinder(scenario, timeline)
                    .unaskedEnding()
                    .map(ending -> new FailureSymptom(STOPPED, timeline.lastPlayed(), ObservedValue.of(ending)))
                    .ifPresent(symptoms::add);
        }
        return symptoms;
    }

    /** One entry for each piece of the expectation that went wrong. */
    private static List<ObservedValue> seen(Game game, TimedExpectation expectation, TickTimeline timeline, int tick) {
        ConditionEvaluator evaluator = new ConditionEvaluator(timeline, expectation.mark());
        if (expectation instanceof TimedExpectation.Gap gap) {
            GapTicks ticks = GapTicks.of(gap, evaluator);
            Object outcome = ticks.ended() ? ticks.length() : Outcome.GAP_NEVER_ENDED;
            return List.of(ObservedValue.of(ticks.started() ? outcome : Outcome.GAP_NEVER_STARTED));
        }
        var observer = new ConditionObserver(game, timeline, expectation.mark());
        int first = expectation instanceof TimedExpectation.Sometime ? expectation.first() : tick;
        List<ObservedValue> seen = SignedCondition.leavesOf(expectation)
                .filter(claim -> evaluator.find(claim.met(), true, first, tick) == ConditionEvaluator.NO_TICK)
                .map(claim -> attempt(observer, claim, first, tick))
                .distinct()
                .toList();
        return seen.isEmpty() ? List.of(ObservedValue.of(Outcome.NEVER_ALL_AT_ONCE)) : seen;
    }

    /** What a subject first became during a span. By the span's end, a wrong attempt may have come and gone. */
    private static ObservedValue attempt(ConditionObserver observer, SignedCondition claim, int first, int last) {
        ObservedValue before = observer.at(claim, first == last ? last : Math.max(0, first - 1));
        for (int tick = first; tick <= last; tick++) {
            ObservedValue now = observer.at(claim, tick);
            if (!now.equals(before)) {
                return now;
            }
        }
        return before;
    }
}
