package playmark.grader.assignment.scenario;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import playmark.grader.base.condition.BaselineTick;
import playmark.grader.base.condition.TickCondition;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.trace.EventWait;
import playmark.grader.base.trace.ReplayScript;
import playmark.stage.Input;
import playmark.stage.Setup;

/** The inputs and expectations of the steps so far. It refuses to grow beyond a scenario's limits. */
final class TickScheduleBuilder {
    static final int MOST_TICKS = 100_000;
    private static final int MOST_EXPECTATIONS = 100_000;
    private static final int MOST_STEPS = 1_000_000;

    private final List<Input> inputs = new ArrayList<>();
    private final List<TimedExpectation> expectations = new ArrayList<>();
    private final List<EventWait> waits = new ArrayList<>();
    private final HeldInputState heldInput = new HeldInputState();
    private BaselineTick mark = BaselineTick.START;
    private int steps;

    int now() {
        return inputs.size();
    }

    HeldInputState heldInput() {
        return heldInput;
    }

    BaselineTick mark() {
        return mark;
    }

    void markNow(String words) {
        mark = new BaselineTick(now(), words);
    }

    /** Stops repeats of steps that take no tick and expect nothing. */
    void countStep(YamlNode step) {
        if (++steps > MOST_STEPS) {
            throw step.problem("the scenario has more than 1,000,000 steps, counting each repeat");
        }
    }

    void play(YamlNode step, List<HeldInputState.TickAction> more) {
        if (now() + more.size() > MOST_TICKS) {
            throw step.problem("the scenario takes more than 100,000 ticks");
        }
        more.forEach(action -> inputs.add(heldInput.next(action)));
    }

    /** Repeats an action until a condition holds, up to a limit. Gives the tick after which it is first tried. */
    int playUntil(YamlNode step, TickCondition condition, HeldInputState.TickAction action, int mostTicks) {
        // A key's going down must not be skipped.
        int first = now() + (heldInput.hasKeysGoingDown() ? 1 : 0);
        play(step, Collections.nCopies(mostTicks, action));
        waits.add(new EventWait(first, now(), condition, mark));
        return first;
    }

    void expect(YamlNode step, TimedExpectation expectation) {
        if (expectations.size() == MOST_EXPECTATIONS) {
            throw step.problem("the scenario has more than 100,000 expectations, counting each repeat");
        }
        expectations.add(expectation);
    }

    ReplayScript script(Setup setup) {
        return new ReplayScript(setup, List.copyOf(inputs), List.copyOf(waits), now());
    }

    List<TimedExpectation> expectations() {
        return List.copyOf(expectations);
    }
}
