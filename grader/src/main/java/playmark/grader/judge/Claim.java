package playmark.grader.judge;

import java.util.List;
import java.util.stream.Stream;
import playmark.grader.scenario.Condition;
import playmark.grader.scenario.Expectation;

/** A condition and whether it should hold. Its condition is never a {@code not}: that is folded into {@code wanted}. */
record Claim(Condition condition, boolean wanted) {
    static Claim of(Condition condition, boolean wanted) {
        return condition instanceof Condition.Not not ? of(not.part(), !wanted) : new Claim(condition, wanted);
    }

    /** All that an expectation asks for, in its simplest pieces. */
    static Stream<Claim> leavesOf(Expectation expectation) {
        if (expectation instanceof Expectation.Always always) {
            return of(always.condition(), true).leaves();
        }
        if (expectation instanceof Expectation.Never never) {
            return of(never.condition(), false).leaves();
        }
        if (expectation instanceof Expectation.Sometime sometime) {
            return of(sometime.condition(), true).leaves();
        }
        Expectation.Gap gap = (Expectation.Gap) expectation;
        return Stream.concat(of(gap.from(), true).leaves(), of(gap.to(), true).leaves());
    }

    /** The claims that this one is made of; none if it is simple. */
    List<Claim> parts() {
        List<Condition> parts = List.of();
        if (condition instanceof Condition.All all) {
            parts = all.parts();
        } else if (condition instanceof Condition.AnyOf any) {
            parts = any.parts();
        }
        return parts.stream().map(part -> of(part, wanted)).toList();
    }

    /** Whether each of its parts must be met, and not just one. */
    boolean needsEveryPart() {
        return (condition instanceof Condition.All) == wanted;
    }

    Stream<Claim> leaves() {
        List<Claim> parts = parts();
        return parts.isEmpty() ? Stream.of(this) : parts.stream().flatMap(Claim::leaves);
    }

    /** The condition that holds when this claim is met. */
    Condition met() {
        return wanted ? condition : new Condition.Not(condition);
    }

    /** What its first piece is about, as {@link Failure#subject} names it. */
    String subject() {
        Condition leaf = leaves().findFirst().orElseThrow().condition();
        if (leaf instanceof Condition.OnBoard board) {
            return board.sprite().id();
        }
        if (leaf instanceof Condition.Value value) {
            return value.counter().key();
        }
        if (leaf instanceof Condition.Change change) {
            return change.counter().key();
        }
        if (leaf instanceof Condition.Status) {
            return "status";
        }
        if (leaf instanceof Condition.Ended) {
            return "ended";
        }
        if (leaf instanceof Condition.Music) {
            return "music";
        }
        boolean sound = leaf instanceof Condition.SoundsAre
                || leaf instanceof Condition.Played
                || leaf instanceof Condition.Heard;
        return sound ? "sounds" : "text";
    }
}
