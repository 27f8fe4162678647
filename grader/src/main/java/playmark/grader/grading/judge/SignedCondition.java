package playmark.grader.grading.judge;

import java.util.List;
import java.util.stream.Stream;
import playmark.grader.assignment.scenario.TimedExpectation;
import playmark.grader.base.condition.TickCondition;
import playmark.grader.grading.judge.FailureSubject.Single;

/** A condition and whether it should hold. Its condition is never a {@code not}: that is folded into {@code wanted}. */
record SignedCondition(TickCondition condition, boolean wanted) {
    static SignedCondition of(TickCondition condition, boolean wanted) {
        return condition instanceof TickCondition.Not not
                ? of(not.part(), !wanted)
                : new SignedCondition(condition, wanted);
    }

    /** What an expectation asks for: one condition, or the start and the end of a gap. */
    static List<SignedCondition> of(TimedExpectation expectation) {
        if (expectation instanceof TimedExpectation.Always always) {
            return List.of(of(always.condition(), true));
        }
        if (expectation instanceof TimedExpectation.Never never) {
            return List.of(of(never.condition(), false));
        }
        if (expectation instanceof TimedExpectation.Sometime sometime) {
            return List.of(of(sometime.condition(), true));
        }
        TimedExpectation.Gap gap = (TimedExpectation.Gap) expectation;
        return List.of(of(gap.from(), true), of(gap.to(), true));
    }

    /** The same in its simplest pieces. */
    static Stream<SignedCondition> leavesOf(TimedExpectation expectation) {
        return of(expectation).stream().flatMap(SignedCondition::leaves);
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

    /** What its first piece is about. */
    FailureSubject subject() {
        TickCondition leaf = leaves().findFirst().orElseThrow().condition();
        if (leaf instanceof TickCondition.OnBoard board) {
            return new FailureSubject.Sprite(board.sprite());
        }
        if (leaf instanceof TickCondition.Value value) {
            return new FailureSubject.Counter(value.counter());
        }
        if (leaf instanceof TickCondition.Change change) {
            return new FailureSubject.Counter(change.counter());
        }
        if (leaf instanceof TickCondition.Status) {
            return Single.STATUS;
        }
        if (leaf instanceof TickCondition.Ended) {
            return Single.ENDED;
        }
        if (leaf instanceof TickCondition.Music) {
            return Single.MUSIC;
        }
        boolean sound = leaf instanceof TickCondition.SoundsAre
                || leaf instanceof TickCondition.Played
                || leaf instanceof TickCondition.Heard;
        return sound ? Single.SOUNDS : Single.TEXT;
    }

    /** The sounds that it names, and with any exact list of them, those that were played. */
    Stream<String> sounds(List<String> played) {
        return leaves().map(SignedCondition::condition).flatMap(leaf -> {
            if (leaf instanceof TickCondition.SoundsAre exact) {
                return Stream.concat(exact.sounds().stream(), played.stream());
            }
            if (leaf instanceof TickCondition.Played once) {
                return Stream.of(once.sound());
            }
            return leaf instanceof TickCondition.Heard heard ? Stream.of(heard.sound()) : Stream.empty();
        });
    }
}
