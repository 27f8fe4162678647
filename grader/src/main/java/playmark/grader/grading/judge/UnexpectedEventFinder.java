package playmark.grader.grading.judge;

import java.util.Optional;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.assignment.scenario.TimedExpectation;
import playmark.grader.base.condition.ConditionEvaluator;
import playmark.grader.base.condition.DisplayedCounter;
import playmark.grader.base.condition.GameEnding;
import playmark.grader.base.condition.TickCondition;
import playmark.grader.base.condition.TickTimeline;
import playmark.grader.grading.judge.FailureSubject.Single;
import playmark.skeleton.GameStatus;

/** Finds a death or an ending that a scenario did not ask for. One is the likely cause of any failure after it. */
record UnexpectedEventFinder(Scenario scenario, TickTimeline timeline) {
    /** How the game ended, if it did so by the scenario's last tick and nothing asked for that. */
    Optional<GameEnding> unaskedEnding() {
        int ticks = scenario.script().inputs().size();
        return Optional.of(timeline.ending(ticks))
                .filter(ending -> ending != GameEnding.NONE && !allows(ending, ticks));
    }

    /** Whether an expectation that begins by this tick asks for this ending. */
    private boolean allows(GameEnding ending, int tick) {
        return scenario.expectations().stream()
                .filter(expectation -> expectation.first() <= tick)
                .flatMap(SignedCondition::leavesOf)
                .anyMatch(claim -> names(claim, ending));
    }

    private static boolean names(SignedCondition claim, GameEnding ending) {
        if (claim.condition() instanceof TickCondition.Ended ended) {
            return ended.ending() == (claim.wanted() ? ending : GameEnding.NONE);
        }
        // A death need not be the last one, so its status names no ending.
        return claim.condition() instanceof TickCondition.Status status
                && claim.wanted()
                && ending != GameEnding.LOST
                && GameEnding.after(status.status()) == ending;
    }

    ScenarioFailure addTo(ScenarioFailure failure) {
        int tick = failure.tick();
        int end = timeline.lastPlayed();
        GameEnding ending = timeline.ending(tick);
        boolean endedUnasked = ending != GameEnding.NONE && !allows(ending, end < tick ? tick : Integer.MAX_VALUE);
        if (endedUnasked && failure.subject() != Single.ENDED) {
            return failure.withLine("The game ended " + ending.how(scenario.game()) + " on tick " + end
                    + ", which is the likely cause.");
        }
        int last = Math.min(end, failure.subject() == Single.STATUS ? tick - 1 : tick);
        for (int each = 1; each <= last; each++) {
            if (timeline.status(each) == GameStatus.PLAYER_DIED && !expectsDeath(each)) {
                return failure.withLine("The player died on tick " + each + ", which is the likely cause.");
            }
        }
        return failure;
    }

    private boolean expectsDeath(int tick) {
        return scenario.expectations().stream()
                .filter(expectation -> expectation.last() >= tick)
                .anyMatch(expectation -> SignedCondition.leavesOf(expectation)
                        .anyMatch(claim -> claim.wanted() && accountsFor(expectation, claim.condition(), tick)));
    }

    /** Whether a piece of an expectation asks for the death on this tick, or for the loss of life that came of it. */
    private boolean accountsFor(TimedExpectation expectation, TickCondition condition, int death) {
        if (condition instanceof TickCondition.Status status) {
            return status.status() == GameStatus.PLAYER_DIED && expectation.first() <= death;
        }
        boolean aboutLives = (condition instanceof TickCondition.Value value
                        && value.counter().equals(DisplayedCounter.LIVES))
                || (condition instanceof TickCondition.Change change
                        && change.counter().equals(DisplayedCounter.LIVES)
                        && expectation.mark().tick() < death)
                || condition.equals(new TickCondition.Ended(GameEnding.LOST));
        int tick = expectation.last();
        return aboutLives
                && tick <= timeline.known()
                && timeline.value(DisplayedCounter.LIVES, tick) < timeline.value(DisplayedCounter.LIVES, death - 1)
                && new ConditionEvaluator(timeline, expectation.mark()).holds(condition, tick);
    }
}
