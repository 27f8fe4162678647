package playmark.grader.grading.judge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import playmark.engine.Game;
import playmark.grader.assignment.scenario.DecimalRange;
import playmark.grader.assignment.scenario.GameEnding;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.assignment.scenario.TimedExpectation;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayTrace;

/**
 * One thing that went wrong in a scenario, in terms that do not depend on how the solution is built.
 *
 * @param expectation its index in the scenario, or {@link #STOPPED}
 * @param tick the tick on which it became certain
 * @param seen what was there instead
 */
public record FailureSymptom(int expectation, int tick, String seen) {
    /** Stands for the expectation that the game goes on, which every scenario has. */
    public static final int STOPPED = -1;

    private static final Pattern THROWN = Pattern.compile("\\b[A-Z]\\w{0,80}(Exception|Error)\\b");
    private static final Pattern PADDING = Pattern.compile("\\s+|(?<![\\d.])0+(?=\\d)");
    private static final Pattern ROUGH = Pattern.compile("~(-?\\d+(?:\\.\\d+)?)\\+-(\\d+(?:\\.\\d+)?)");

    /** Marks a number in what was seen as one that another solution need only come near. */
    static String roughly(String number, double tolerance) {
        return "~" + number + "+-" + DecimalRange.spell(tolerance);
    }

    /** Whether the same was seen in both, with measured numbers compared within their tolerance. */
    public boolean showsTheSameAs(FailureSymptom other) {
        if (seen.equals(other.seen)) {
            return true;
        }
        Matcher mine = ROUGH.matcher(seen);
        Matcher theirs = ROUGH.matcher(other.seen);
        while (mine.find() && theirs.find()) {
            double gap = Math.abs(Double.parseDouble(mine.group(1)) - Double.parseDouble(theirs.group(1)));
            if (gap > Double.parseDouble(mine.group(2))) {
                return false;
            }
        }
        return mine.replaceAll("~").equals(theirs.replaceAll("~"));
    }

    /** All that went wrong, earliest first. There is something exactly when {@link ScenarioJudge#judge} finds a failure. */
    public static List<FailureSymptom> all(Scenario scenario, ReplayTrace trace) {
        TickTimeline timeline = new TickTimeline(trace);
        List<FailureSymptom> symptoms = new ArrayList<>();
        for (int i = 0; i < scenario.expectations().size(); i++) {
            TimedExpectation expectation = scenario.expectations().get(i);
            int tick = ScenarioJudge.failingTick(expectation, timeline);
            if (tick != ConditionEvaluator.NO_TICK) {
                for (String seen : seen(scenario.game(), expectation, timeline, tick)) {
                    symptoms.add(new FailureSymptom(i, tick, seen));
                }
            }
        }
        symptoms.sort(Comparator.comparingInt(FailureSymptom::tick));
        ReplayFault fault = trace.fault();
        if (fault != null) {
            Matcher thrown = THROWN.matcher(fault.reason());
            symptoms.add(new FailureSymptom(STOPPED, fault.tick(), thrown.find() ? thrown.group() : fault.reason()));
        } else if (timeline.known() < scenario.script().inputs().size()) {
            symptoms.add(new FailureSymptom(STOPPED, timeline.known() + 1, "cut short"));
        } else if (symptoms.isEmpty()) {
            unaskedEnding(scenario, timeline).ifPresent(symptoms::add);
        }
        return symptoms;
    }

    private static Optional<FailureSymptom> unaskedEnding(Scenario scenario, TickTimeline timeline) {
        int ticks = scenario.script().inputs().size();
        GameEnding ending = timeline.ending(ticks);
        return ending == GameEnding.NONE || new UnexpectedEventFinder(scenario, timeline).allows(ending, ticks)
                ? Optional.empty()
                : Optional.of(new FailureSymptom(STOPPED, timeline.lastPlayed(), ending.name()));
    }

    /** One entry for each piece of the expectation that went wrong. */
    private static List<String> seen(Game game, TimedExpectation expectation, TickTimeline timeline, int tick) {
        ConditionEvaluator evidence = new ConditionEvaluator(timeline, expectation.mark());
        if (expectation instanceof TimedExpectation.Gap gap) {
            int from = evidence.find(gap.from(), true, gap.first(), gap.last());
            if (from == ConditionEvaluator.NO_TICK) {
                return List.of("no start");
            }
            int to = evidence.find(gap.to(), true, from + 1, gap.last());
            return List.of(to == ConditionEvaluator.NO_TICK ? "no end" : (to - from) + " ticks");
        }
        int first = expectation instanceof TimedExpectation.Sometime ? expectation.first() : tick;
        List<String> seen = SignedCondition.leavesOf(expectation)
                .filter(claim -> evidence.find(claim.met(), true, first, tick) == ConditionEvaluator.NO_TICK)
                .map(claim -> attempt(game, claim, evidence, first, tick))
                .distinct()
                .toList();
        return seen.isEmpty() ? List.of("never all at once") : seen;
    }

    /** What a subject first became during a span. By the span's end, a wrong attempt may have come and gone. */
    private static String attempt(Game game, SignedCondition claim, ConditionEvaluator evidence, int first, int last) {
        String before = clause(game, claim, evidence, first == last ? last : Math.max(0, first - 1));
        for (int tick = first; tick <= last; tick++) {
            String now = clause(game, claim, evidence, tick);
            if (!now.equals(before)) {
                return now;
            }
        }
        return before;
    }

    /** Text counts by its content, since there are countless ways to lay it out wrongly. */
    private static String clause(Game game, SignedCondition claim, ConditionEvaluator evidence, int tick) {
        String clause =
                new ActualValueWording(game, evidence.timeline(), evidence.mark(), tick).symptom(claim.condition());
        return claim.subject().equals("text") ? PADDING.matcher(clause).replaceAll("") : clause;
    }
}
