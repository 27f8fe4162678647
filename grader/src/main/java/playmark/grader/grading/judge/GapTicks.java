package playmark.grader.grading.judge;

import playmark.grader.assignment.scenario.TimedExpectation;
import playmark.grader.base.condition.ConditionEvaluator;

/** The ticks on which a gap's two events came. Either may be {@link ConditionEvaluator#NO_TICK}. */
record GapTicks(int from, int to) {
    static GapTicks of(TimedExpectation.Gap gap, ConditionEvaluator evaluator) {
        int from = evaluator.find(gap.from(), true, gap.first(), gap.last());
        return new GapTicks(
                from, from == ConditionEvaluator.NO_TICK ? from : evaluator.find(gap.to(), true, from + 1, gap.last()));
    }

    boolean started() {
        return from != ConditionEvaluator.NO_TICK;
    }

    boolean ended() {
        return to != ConditionEvaluator.NO_TICK;
    }

    int length() {
        return to - from;
    }
}
