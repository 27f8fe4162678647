package playmark.grader.judge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import playmark.engine.Game;
import playmark.grader.scenario.Ending;
import playmark.grader.scenario.Expectation;
import playmark.grader.scenario.Interval;
import playmark.grader.scenario.Scenario;
import playmark.grader.trace.Fault;
import playmark.grader.trace.Trace;

/**
 * One thing that went wrong in a scenario, in terms that do not depend on how the solution is built.
 *
 * @param expectation its index in the scenario, or {@link #STOPPED}
 * @param tick the tick on which it became certain
 * @param seen what was there instead
 */
public record Symptom(int expectation, int tick, String seen) {
    /** Stands for the expectation that the game goes on, which every scenario has. */
    public static final int STOPPED = -1;

    private static final Pattern THROWN = Pattern.compile("\\b[A-Z]\\w{0,80}(Exception|Error)\\b");
    private static final Pattern PADDING = Pattern.compile("\\s+|(?<![\\d.])0+(?=\\d)");
    private static final Pattern ROUGH = Pattern.compile("~(-?\\d+(?:\\.\\d+)?)\\+-(\\d+(?:\\.\\d+)?)");

    /** Marks a number in what was seen as one that another solution need only come near. */
    static String roughly(String number, double tolerance) {
        return "~" + number + "+-" + Interval.spell(tolerance);
    }

    /** Whether the same was seen in both, with measured numbers compared within their tolerance. */
    public boolean showsTheSameAs(Symptom other) {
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

    /** All that went wrong, earliest first. There is something exactly when {@link Judge#judge} finds a failure. */
    public static List<Symptom> all(Scenario scenario, Trace trace) {
        Timeline timeline = new Timeline(trace);
        List<Symptom> symptoms = new ArrayList<>();
        for (int i = 0; i < scenario.expectations().size(); i++) {
            Expectation expectation = scenario.expectations().get(i);
            int tick = Judge.failingTick(expectation, timeline);
            if (tick != Evidence.NO_TICK) {
                for (String seen : seen(scenario.game(), expectation, timeline, tick)) {
                    symptoms.add(new Symptom(i, tick, seen));
                }
            }
        }
        symptoms.sort(Comparator.comparingInt(Symptom::tick));
        Fault fault = trace.fault();
        if (fault != null) {
            Matcher thrown = THROWN.matcher(fault.reason());
            symptoms.add(new Symptom(STOPPED, fault.tick(), thrown.find() ? thrown.group() : fault.reason()));
        } else if (timeline.known() < scenario.script().inputs().size()) {
            symptoms.add(new Symptom(STOPPED, timeline.known() + 1, "cut short"));
        } else if (symptoms.isEmpty()) {
            unaskedEnding(scenario, timeline).ifPresent(symptoms::add);
        }
        return symptoms;
    }

    private static Optional<Symptom> unaskedEnding(Scenario scenario, Timeline timeline) {
        int ticks = scenario.script().inputs().size();
        Ending ending = timeline.ending(ticks);
        return ending == Ending.NONE || new Surprises(scenario, timeline).allows(ending, ticks)
                ? Optional.empty()
                : Optional.of(new Symptom(STOPPED, timeline.lastPlayed(), ending.name()));
    }

    /** One entry for each piece of the expectation that went wrong. */
    private static List<String> seen(Game game, Expectation expectation, Timeline timeline, int tick) {
        Evidence evidence = new Evidence(timeline, expectation.mark());
        if (expectation instanceof Expectation.Gap gap) {
            int from = evidence.find(gap.from(), true, gap.first(), gap.last());
            if (from == Evidence.NO_TICK) {
                return List.of("no start");
            }
            int to = evidence.find(gap.to(), true, from + 1, gap.last());
            return List.of(to == Evidence.NO_TICK ? "no end" : (to - from) + " ticks");
        }
        int first = expectation instanceof Expectation.Sometime ? expectation.first() : tick;
        List<String> seen = Claim.leavesOf(expectation)
                .filter(claim -> evidence.find(claim.met(), true, first, tick) == Evidence.NO_TICK)
                .map(claim -> attempt(game, claim, evidence, first, tick))
                .distinct()
                .toList();
        return seen.isEmpty() ? List.of("never all at once") : seen;
    }

    /** What a subject first became during a span. By the span's end, a wrong attempt may have come and gone. */
    private static String attempt(Game game, Claim claim, Evidence evidence, int first, int last) {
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
    private static String clause(Game game, Claim claim, Evidence evidence, int tick) {
        String clause = new Seen(game, evidence.timeline(), evidence.mark(), tick).symptom(claim.condition());
        return claim.subject().equals("text") ? PADDING.matcher(clause).replaceAll("") : clause;
    }
}
