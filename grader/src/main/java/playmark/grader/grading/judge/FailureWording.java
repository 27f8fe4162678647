package playmark.grader.grading.judge;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import playmark.engine.Game;
import playmark.grader.assignment.scenario.TimedExpectation;
import playmark.grader.base.condition.BoardPosition;
import playmark.grader.base.condition.ConditionEvaluator;
import playmark.grader.base.condition.TickCondition;
import playmark.grader.base.condition.TickTimeline;
import playmark.grader.base.text.Phrases;

/** Puts a failed expectation into words: when, what should have been, and what was. */
final class FailureWording {
    private final TimedExpectation expectation;
    private final ConditionEvaluator evaluator;
    private final Game game;
    private final ExpectedValueWording wanted;

    FailureWording(TimedExpectation expectation, TickTimeline timeline, Game game) {
        this.game = game;
        this.expectation = expectation;
        this.evaluator = new ConditionEvaluator(timeline, expectation.mark());
        this.wanted = new ExpectedValueWording(game, expectation.mark());
    }

    ScenarioFailure at(int tick) {
        if (expectation instanceof TimedExpectation.Gap gap) {
            return gap(gap, tick);
        }
        int first = expectation instanceof TimedExpectation.Sometime ? expectation.first() : tick;
        ScenarioFailure failure = unmet(SignedCondition.of(expectation).get(0), first, tick);
        if (expectation instanceof TimedExpectation.Sometime event && event.awaited() != null) {
            return failure.withLine("The scenario waits for this, and goes no further without it."
                    + event.awaitedRule()
                            .map(rule -> " It relies here on the rule " + rule + ".")
                            .orElse(""));
        }
        return failure;
    }

    /** Takes the claims that the message speaks of, the failed one first. */
    private ScenarioFailure failure(int tick, List<SignedCondition> claims, String message) {
        TickTimeline timeline = evaluator.timeline();
        List<String> sounds = claims.stream()
                .flatMap(claim -> claim.sounds(timeline.sounds(tick)))
                .toList();
        List<BoardPosition> squares = new ArrayList<>();
        Set<String> lines = new LinkedHashSet<>(List.of(message));
        for (SignedCondition leaf :
                claims.stream().flatMap(SignedCondition::leaves).toList()) {
            if (game.board().grid() && leaf.condition() instanceof TickCondition.OnBoard board) {
                board.patterns().forEach(pattern -> pattern.place().ifPresent(squares::add));
                timeline.objectsByPlace(board.sprite(), tick).forEach(shown -> squares.add(BoardPosition.of(shown)));
                BoardConditionWording.of(board, game).inFull().ifPresent(lines::add);
            }
        }
        return new ScenarioFailure(
                tick, expectation.line(), claims.get(0).subject(), sounds, squares, String.join("\n", lines));
    }

    /** Explains a claim that was met on none of these ticks. */
    private ScenarioFailure unmet(SignedCondition whole, int first, int last) {
        SignedCondition claim = culprit(whole, first, last);
        String when = first == last ? "Tick " + last : "Ticks " + first + " to " + last;
        List<String> texts = allowedTexts(claim);
        String what;
        if (!texts.isEmpty()) {
            what = (first == last
                            ? "the status line is wrong."
                            : "the status line is never right. On tick " + last + ":")
                    + "\n"
                    + StatusLineFormatter.compare(texts, evaluator.timeline().text(last));
        } else if (claim.parts().isEmpty()) {
            what = sentence(claim, first, last);
        } else if (claim.needsEveryPart()) {
            what = "these should all be so on one tick, but they never are together:"
                    + items(claim, part -> timing(part, claim, first, last));
        } else {
            what = "one of these should be so, but " + (claim.parts().size() == 2 ? "neither" : "none") + " is:"
                    + items(claim, part -> sentence(culprit(part, first, last), first, last));
        }
        return failure(last, List.of(claim), when + ": " + what);
    }

    /** When one part of a claim is first met, and what ends it if that comes before the other parts are met. */
    private String timing(SignedCondition part, SignedCondition claim, int first, int last) {
        int start = evaluator.find(part.met(), true, first, last);
        int latestStart = claim.parts().stream()
                .mapToInt(each -> evaluator.find(each.met(), true, first, last))
                .max()
                .orElse(start);
        int end = evaluator.find(part.met(), false, start, latestStart);
        return wanted.clause(part) + ", which is first so on tick " + start
                + (end == ConditionEvaluator.NO_TICK
                        ? ""
                        : ", but ends too early: on tick " + end + ", " + seen(part, end, false))
                + ".";
    }

    /** The status lines that would meet a claim, if it is about nothing else. */
    private static List<String> allowedTexts(SignedCondition claim) {
        List<SignedCondition> choices =
                claim.parts().isEmpty() || claim.needsEveryPart() ? List.of(claim) : claim.parts();
        List<String> texts = new ArrayList<>();
        for (SignedCondition choice : choices) {
            if (!choice.wanted() || !(choice.condition() instanceof TickCondition.TextIs text)) {
                return List.of();
            }
            texts.add(text.text());
        }
        return texts;
    }

    private static String items(SignedCondition claim, Function<SignedCondition, String> words) {
        List<String> items =
                Phrases.firstLines(claim.parts().stream().map(words).toList(), ValueWording.SHORT_LIST);
        return "\n- " + String.join("\n- ", items) + (claim.parts().size() > ValueWording.SHORT_LIST ? "." : "");
    }

    private String sentence(SignedCondition claim, int first, int last) {
        String seen = seen(claim, last, true);
        boolean steady = IntStream.range(first, last).allMatch(tick -> seen.equals(seen(claim, tick, true)));
        String should = actual(last)
                .onlyOne(claim.condition())
                .filter(words -> claim.wanted())
                .orElseGet(() -> wanted.clause(claim));
        if (steady) {
            return should + ", but " + seen + ".";
        }
        int closest = closest(claim, first, last);
        return (closest == ConditionEvaluator.NO_TICK ? should : wanted.clause(claim))
                + ", but that is so on none of these ticks. "
                + (closest == ConditionEvaluator.NO_TICK
                        ? "On tick " + last + ", " + (game.board().grid() ? seen(claim, last, false) : seen)
                        : "It is closest on tick " + closest + ", when " + seen(claim, closest, true))
                + ".";
    }

    /** The first tick that comes nearest to a claim. By the window's end a wrong attempt may have come and gone. */
    private int closest(SignedCondition claim, int first, int last) {
        int closest = ConditionEvaluator.NO_TICK;
        double least = Double.POSITIVE_INFINITY;
        for (int tick = first; tick <= last && claim.wanted(); tick++) {
            double distance = actual(tick).distance(claim.condition());
            if (distance < least) {
                closest = tick;
                least = distance;
            }
        }
        return closest;
    }

    /** The smallest part of a claim that is alone enough to fail it on all these ticks. */
    private SignedCondition culprit(SignedCondition claim, int first, int last) {
        Optional<SignedCondition> blind = claim.leaves()
                .filter(leaf ->
                        expectation instanceof TimedExpectation.Never && evaluator.lacksAGauge(leaf.condition(), last))
                .findFirst();
        if (blind.isPresent()) {
            return blind.get();
        }
        if (!claim.needsEveryPart() && claim.parts().size() != 1) {
            return claim;
        }
        return claim.parts().stream()
                .filter(part -> evaluator.find(part.met(), true, first, last) == ConditionEvaluator.NO_TICK)
                .findFirst()
                .map(part -> culprit(part, first, last))
                .orElse(claim);
    }

    private ActualValueWording actual(int tick) {
        return new ActualValueWording(game, evaluator.timeline(), evaluator.mark(), tick);
    }

    private String seen(SignedCondition claim, int tick, boolean justNamed) {
        ActualValueWording seen = actual(tick);
        if (claim.parts().isEmpty()) {
            return seen.clause(claim.condition(), justNamed);
        }
        return claim.leaves()
                .map(leaf -> seen.clause(leaf.condition(), false))
                .distinct()
                .collect(Collectors.joining(", and "));
    }

    private ScenarioFailure gap(TimedExpectation.Gap gap, int tick) {
        SignedCondition start = SignedCondition.of(gap.from(), true);
        GapTicks ticks = GapTicks.of(gap, evaluator);
        int from = ticks.from();
        if (!ticks.started()) {
            return unmet(start, gap.first(), tick);
        }
        SignedCondition end = SignedCondition.of(gap.to(), true);
        int searched = Math.min(gap.last(), evaluator.timeline().known());
        String outcome = !ticks.ended()
                ? "that has not happened by tick " + searched
                : "that first happens after " + Phrases.count(ticks.length(), "tick") + ", on tick " + ticks.to();
        String message = "Tick " + tick + ": " + ValueWording.count(gap.ticks(), "tick") + " after tick " + from + ", "
                + wanted.clause(end) + ", but " + outcome + ".\nThe count starts on tick " + from + ", when "
                + seen(start, from, false) + ".";
        return failure(tick, List.of(end, start), message);
    }
}
