package playmark.grader.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import playmark.engine.Game;
import playmark.grader.scenario.Condition;
import playmark.grader.scenario.Expectation;

/** Puts a failed expectation into words: when, what should have been, and what was. */
final class Explanation {
    private final Expectation expectation;
    private final Evidence evidence;
    private final Game game;
    private final Wanted wanted;

    Explanation(Expectation expectation, Timeline timeline, Game game) {
        this.game = game;
        this.expectation = expectation;
        this.evidence = new Evidence(timeline, expectation.mark());
        this.wanted = new Wanted(game, expectation.mark());
    }

    Failure at(int tick) {
        if (expectation instanceof Expectation.Always always) {
            return unmet(Claim.of(always.condition(), true), tick, tick);
        }
        if (expectation instanceof Expectation.Never never) {
            return unmet(Claim.of(never.condition(), false), tick, tick);
        }
        if (expectation instanceof Expectation.Sometime sometime) {
            return unmet(Claim.of(sometime.condition(), true), sometime.first(), tick);
        }
        return gap((Expectation.Gap) expectation, tick);
    }

    /** Explains a claim that was met on none of these ticks. */
    private Failure unmet(Claim whole, int first, int last) {
        Claim claim = culprit(whole, first, last);
        String when = first == last ? "Tick " + last : "Ticks " + first + " to " + last;
        List<String> texts = allowedTexts(claim);
        String what;
        if (!texts.isEmpty()) {
            what = (first == last
                            ? "the status line is wrong."
                            : "the status line is never right. On tick " + last + ":")
                    + "\n"
                    + StatusLine.compare(texts, evidence.timeline().text(last));
        } else if (claim.parts().isEmpty()) {
            what = sentence(claim, first, last);
        } else if (claim.needsEveryPart()) {
            what = "these should all be so on one tick, but they never are together:"
                    + items(
                            claim,
                            part -> wanted.clause(part) + ", which is first so on tick "
                                    + evidence.find(part.met(), true, first, last) + ".");
        } else {
            what = "one of these should be so, but " + (claim.parts().size() == 2 ? "neither" : "none") + " is:"
                    + items(claim, part -> sentence(culprit(part, first, last), first, last));
        }
        return new Failure(last, expectation.line(), claim.subject(), when + ": " + what);
    }

    /** The status lines that would meet a claim, if it is about nothing else. */
    private static List<String> allowedTexts(Claim claim) {
        List<Claim> choices = claim.parts().isEmpty() || claim.needsEveryPart() ? List.of(claim) : claim.parts();
        List<String> texts = new ArrayList<>();
        for (Claim choice : choices) {
            if (!choice.wanted() || !(choice.condition() instanceof Condition.TextIs text)) {
                return List.of();
            }
            texts.add(text.text());
        }
        return texts;
    }

    private static String items(Claim claim, Function<Claim, String> words) {
        int more = claim.parts().size() - Words.SHORT_LIST;
        return claim.parts().stream()
                        .limit(Words.SHORT_LIST)
                        .map(part -> "\n- " + words.apply(part))
                        .collect(Collectors.joining())
                + (more > 0 ? "\n- and " + more + " more." : "");
    }

    private String sentence(Claim claim, int first, int last) {
        String seen = seen(claim, last, true);
        boolean steady = IntStream.range(first, last).allMatch(tick -> seen.equals(seen(claim, tick, true)));
        String should = new Seen(game, evidence.timeline(), evidence.mark(), last)
                .onlyOne(claim.condition())
                .filter(words -> claim.wanted())
                .orElseGet(() -> wanted.clause(claim));
        if (steady) {
            return should + ", but " + seen + ".";
        }
        int closest = closest(claim, first, last);
        return (closest == Evidence.NO_TICK ? should : wanted.clause(claim))
                + ", but that is so on none of these ticks. "
                + (closest == Evidence.NO_TICK
                        ? "On tick " + last + ", " + (game.board().grid() ? seen(claim, last, false) : seen)
                        : "It is closest on tick " + closest + ", when " + seen(claim, closest, true))
                + ".";
    }

    /** The first tick on which objects come nearest to a claim. By the window's end they may have moved far past it. */
    private int closest(Claim claim, int first, int last) {
        int closest = Evidence.NO_TICK;
        double least = Double.POSITIVE_INFINITY;
        for (int tick = first; tick <= last && claim.wanted(); tick++) {
            double distance = new Seen(game, evidence.timeline(), evidence.mark(), tick).distance(claim.condition());
            if (distance < least) {
                closest = tick;
                least = distance;
            }
        }
        return closest;
    }

    /** The smallest part of a claim that is alone enough to fail it on all these ticks. */
    private Claim culprit(Claim claim, int first, int last) {
        Optional<Claim> blind = claim.leaves()
                .filter(leaf ->
                        expectation instanceof Expectation.Never && evidence.lacksAGauge(leaf.condition(), last))
                .findFirst();
        if (blind.isPresent()) {
            return blind.get();
        }
        if (!claim.needsEveryPart() && claim.parts().size() != 1) {
            return claim;
        }
        return claim.parts().stream()
                .filter(part -> evidence.find(part.met(), true, first, last) == Evidence.NO_TICK)
                .findFirst()
                .map(part -> culprit(part, first, last))
                .orElse(claim);
    }

    private String seen(Claim claim, int tick, boolean justNamed) {
        Seen seen = new Seen(game, evidence.timeline(), evidence.mark(), tick);
        if (claim.parts().isEmpty()) {
            return seen.clause(claim.condition(), justNamed);
        }
        return claim.leaves()
                .map(leaf -> seen.clause(leaf.condition(), false))
                .distinct()
                .collect(Collectors.joining(", and "));
    }

    private Failure gap(Expectation.Gap gap, int tick) {
        Claim start = Claim.of(gap.from(), true);
        int from = evidence.find(gap.from(), true, gap.first(), gap.last());
        if (from == Evidence.NO_TICK) {
            return unmet(start, gap.first(), tick);
        }
        Claim end = Claim.of(gap.to(), true);
        int to = evidence.find(gap.to(), true, from + 1, gap.last());
        int searched = Math.min(gap.last(), evidence.timeline().known());
        String outcome = to == Evidence.NO_TICK
                ? "that has not happened by tick " + searched
                : "that first happens after " + Words.count(to - from, "tick") + ", on tick " + to;
        String message = "Tick " + tick + ": " + Words.count(gap.ticks(), "tick") + " after tick " + from + ", "
                + wanted.clause(end) + ", but " + outcome + ".\nThe count starts on tick " + from + ", when "
                + seen(start, from, false) + ".";
        return new Failure(tick, gap.line(), end.subject(), message);
    }
}
