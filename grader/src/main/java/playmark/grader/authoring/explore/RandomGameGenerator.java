package playmark.grader.authoring.explore;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.grader.assignment.scenario.InlineMazeGame;
import playmark.grader.assignment.scenario.ScenarioDefaults;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.skeleton.BadLevelException;

/**
 * Makes games, and steers their player by what the reference shows. The families take turns.
 *
 * @param pathFinder null if no plan has a walk
 * @param rules the usual rule of each subject, before a family's own guesses
 */
record RandomGameGenerator(
        ScenarioDefaults defaults,
        @Nullable GridPathFinder pathFinder,
        List<GameFamily> families,
        Map<String, String> rules) {
    /** Among the guesses at a rule, the one for a crash and for every subject that has none. */
    static final String OTHERWISE = "otherwise";

    /** Time for the last key's effect to show in every order. */
    private static final int LAST_WAIT = 4;

    GameFamily familyOf(int number) {
        return families.get(number % families.size());
    }

    /** A game, and what a worker is told of it. */
    record Generated(InlineMazeGame game, ReplayScript script) {}

    /** The games with these numbers. Each depends only on the seed and its number. */
    List<Generated> games(long seed, List<Integer> numbers, Function<List<ReplayScript>, List<ReplayTrace>> reference) {
        List<GameInProgress> plays =
                numbers.stream().map(number -> new GameInProgress(seed, number)).toList();
        List<GameInProgress> looking =
                plays.stream().filter(GameInProgress::advance).toList();
        while (!looking.isEmpty()) {
            List<ReplayTrace> traces =
                    reference.apply(looking.stream().map(GameInProgress::script).toList());
            for (int i = 0; i < looking.size(); i++) {
                looking.get(i).walk(traces.get(i).frames());
            }
            looking = looking.stream().filter(GameInProgress::advance).toList();
        }
        plays.forEach(play -> play.inputs.pause(LAST_WAIT));
        return plays.stream()
                .map(play -> new Generated(play.game.withInputs(play.inputs.list()), play.script()))
                .toList();
    }

    /** A game whose plan is being turned into keys. */
    private final class GameInProgress {
        private final InlineMazeGame game;
        private final ReplayScript start;
        private final Deque<PlanStep> plan;
        private final SplittableRandom random;
        private final InputSequenceBuilder inputs = new InputSequenceBuilder();
        private int mark;

        GameInProgress(long seed, int number) {
            random = new SplittableRandom(new SplittableRandom(seed).nextLong() + number);
            GameFamily family = familyOf(number);
            game = family.deal(defaults.game(), random);
            plan = new ArrayDeque<>(GameFamily.spell(family.plan(), random));
            try {
                start = game.script(defaults);
            } catch (BadLevelException bad) {
                throw family.source().problem("this makes a level that cannot be played: " + bad.reason());
            }
        }

        ReplayScript script() {
            return new ReplayScript(start.setup(), inputs.list());
        }

        /** Follows the plan up to a walk, which needs a look at the board, and tells whether there is one. */
        boolean advance() {
            while (!plan.isEmpty() && !(plan.peek() instanceof PlanStep.Walk)) {
                PlanStep step = plan.remove();
                if (step instanceof PlanStep.Press press) {
                    inputs.press(List.of(press.key()));
                } else if (step instanceof PlanStep.Hold hold) {
                    inputs.hold(hold.key());
                } else if (step instanceof PlanStep.Release release) {
                    inputs.release(release.keys());
                } else if (step instanceof PlanStep.Point point) {
                    inputs.point(point.x().roll(random), point.y().roll(random), point.click());
                } else if (step instanceof PlanStep.Wait wait) {
                    inputs.pause(wait.ticks().roll(random));
                } else if (step instanceof PlanStep.Until until) {
                    inputs.pause(mark + until.ticks() - inputs.size());
                } else {
                    mark = inputs.size();
                }
            }
            return !plan.isEmpty();
        }

        /** A walk that needs no keys leaves the board as it is, so one look serves the next walk too. */
        void walk(List<Frame> frames) {
            if (frames.isEmpty() || frames.get(frames.size() - 1).endsGame()) {
                plan.clear();
            }
            int before = inputs.size();
            while (inputs.size() == before && plan.peek() instanceof PlanStep.Walk walk) {
                plan.remove();
                Objects.requireNonNull(pathFinder)
                        .keys(walk, frames.get(frames.size() - 1).objects())
                        .forEach(input -> inputs.press(input.pressed()));
            }
        }
    }
}
