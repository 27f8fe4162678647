package playmark.grader.judge;

import playmark.grader.scenario.Condition;
import playmark.grader.scenario.Counter;
import playmark.grader.scenario.Ending;
import playmark.grader.scenario.Expectation;
import playmark.grader.scenario.Scenario;
import playmark.skeleton.GameStatus;

/** Finds a death or an ending that a scenario did not ask for. One is the likely cause of any failure after it. */
record Surprises(Scenario scenario, Timeline timeline) {
    /** Whether an expectation that begins by this tick asks for this ending. */
    boolean allows(Ending ending, int tick) {
        return scenario.expectations().stream()
                .filter(expectation -> expectation.first() <= tick)
                .flatMap(Claim::leavesOf)
                .anyMatch(claim -> names(claim, ending));
    }

    private static boolean names(Claim claim, Ending ending) {
        if (claim.condition() instanceof Condition.Ended ended) {
            return ended.ending() == (claim.wanted() ? ending : Ending.NONE);
        }
        // A death need not be the last one, so its status names no ending.
        return claim.condition() instanceof Condition.Status status
                && claim.wanted()
                && ending != Ending.LOST
                && Ending.after(status.status()) == ending;
    }

    Failure addTo(Failure failure) {
        int tick = failure.tick();
        int end = timeline.lastPlayed();
        Ending ending = timeline.ending(tick);
        boolean endedUnasked = ending != Ending.NONE && !allows(ending, end < tick ? tick : Integer.MAX_VALUE);
        if (endedUnasked && !failure.subject().equals("ended")) {
            return failure.withLine("The game ended " + ending.how(scenario.game()) + " on tick " + end
                    + ", which is the likely cause.");
        }
        int last = Math.min(end, failure.subject().equals("status") ? tick - 1 : tick);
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
                .anyMatch(expectation -> Claim.leavesOf(expectation)
                        .anyMatch(claim -> claim.wanted() && accountsFor(expectation, claim.condition(), tick)));
    }

    /** Whether a piece of an expectation asks for the death on this tick, or for the loss of life that came of it. */
    private boolean accountsFor(Expectation expectation, Condition condition, int death) {
        if (condition instanceof Condition.Status status) {
            return status.status() == GameStatus.PLAYER_DIED && expectation.first() <= death;
        }
        boolean aboutLives =
                (condition instanceof Condition.Value value && value.counter().equals(Counter.LIVES))
                        || (condition instanceof Condition.Change change
                                && change.counter().equals(Counter.LIVES)
                                && expectation.mark().tick() < death)
                        || condition.equals(new Condition.Ended(Ending.LOST));
        int tick = expectation.last();
        return aboutLives
                && tick <= timeline.known()
                && timeline.value(Counter.LIVES, tick) < timeline.value(Counter.LIVES, death - 1)
                && new Evidence(timeline, expectation.mark()).holds(condition, tick);
    }
}
