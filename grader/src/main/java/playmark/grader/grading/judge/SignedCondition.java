package playmark.grader.grading.judge;

import java.util.List;
import java.util.stream.Stream;
import playmark.grader.assignment.scenario.TickCondition;
import playmark.grader.assignment.scenario.TimedExpectation;

/** A condition and whether it should hold. Its condition is never a {@code not}: that is folded into {@code wanted}. */
record SignedCondition(TickCondition condition, boolean wanted) {
    static SignedCondition of(TickCondition condition, boolean wanted) {
        return condition instanceof TickCondition.Not not
                ? of(not.part(), !wanted)
                : new SignedCondition(condition, wanted);
    }

    /** All that an expectation asks for, in its simplest pieces. */
    static Stream<SignedCondition> leavesOf(TimedExpectation expectation) {
        if (expectation instanceof TimedExpectation.Always always) {
            return of(always.condition(), true).leaves();
        }
        if (expectation instanceof TimedExpectation.Never never) {
            return of(never.condition(), false).leaves();
        }
        if (expectation instanceof TimedExpectation.Sometime sometime) {
            return of(sometime.condition(), true).leaves();
        }
        TimedExpectation.Gap gap = (TimedExpectation.Gap) expectation;
        return Stream.concat(of(gap.from(), true).leaves(), of(gap.to(), true).leaves());
    }

    /** The claims that this one is made of; none if it is simple. */
    List<SignedCondition> parts() {
        List<TickCondition> parts = List.of();
        if (condition instanceof TickCondition.All all) {
            parts = all.parts();
        } else if (condition instanceof TickCondition.AnyOf any) {
            parts = any.parts();
        }
        return parts.stream().map(part -> of(part, wanted)).toList();
    }

    /** Whether each of its parts must be met, and not just one. */
    boolean needsEveryPart() {
        return (condition instanceof TickCondition.All) == wanted;
    }

    Stream<SignedCondition> leaves() {
        List<SignedCondition> parts = parts();
        return parts.isEmpty() ? Stream.of(this) : parts.stream().flatMap(SignedCondition::leaves);
    }

    /** The condition that holds when this claim is met. */
    TickCondition met() {
        return wanted ? condition : new TickCondition.Not(condition);
    }

    /** What its first piece is about, as {@link ScenarioFailure#subject} names it. */
    String subject() {
        TickCondition leaf = leaves().findFirst().orElseThrow().condition();
        if (leaf instanceof TickCondition.OnBoard board) {
            return board.sprite().id();
        }
        if (leaf instanceof TickCondition.Value value) {
            return value.counter().key();
        }
        if (leaf instanceof TickCondition.Change change) {
            return change.counter().key();
        }
        if (leaf instanceof TickCondition.Status) {
            return "status";
        }
        if (leaf instanceof TickCondition.Ended) {
            return "ended";
        }
        if (leaf instanceof TickCondition.Music) {
            return "music";
        }
        boolean sound = leaf instanceof TickCondition.SoundsAre
                || leaf instanceof TickCondition.Played
                || leaf instanceof TickCondition.Heard;
        return sound ? "sounds" : "text";
    }
}
