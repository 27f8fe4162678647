package playmark.grader.assignment.designrules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playmark.engine.Game.Look;
import playmark.grader.assignment.designrules.LogicTokens.Token;
import playmark.grader.assignment.designrules.MethodInstructions.Body;

/** No class repeats the logic of another. The world is left out, since it has no sibling to share with. */
record NoCopiesRule() implements DesignRuleKind {
    /** A step that two methods share earns so many times its weight, and one that only either has costs its weight. */
    private static final int MATCH_FACTOR = 3;

    /** About five lines. Unrelated methods of sound solutions seldom pass 35, and a pasted turn scores 60 or more. */
    private static final int SMALLEST_COPY = 45;

    private static final int MOST_OFFENCES_OF_A_COPY = 2;

    /** Methods are compared each with each, so a solution of many times the usual size has only so much compared. */
    private static final int MOST_TOKENS = 12_000;

    /** The best stretch that two methods have in common up to some step, and the steps at which it begins. */
    private record Match(int score, boolean decides, Token here, Token there) {}

    @Override
    public List<String> findings(ClassesWithRoles solution, List<Look> seen) {
        List<List<Token>> methods = outermostMethods(solution);
        List<String> findings = new ArrayList<>();
        for (int i = 0; i < methods.size(); i++) {
            List<Token> method = methods.get(i);
            methods.subList(0, i).stream()
                    .filter(earlier -> !earlier.get(0)
                            .body()
                            .owner()
                            .equals(method.get(0).body().owner()))
                    .flatMap(earlier -> align(method, earlier).stream())
                    .max(Comparator.comparingInt(Match::score))
                    .ifPresent(copy -> findings.addAll(Collections.nCopies(
                            Math.min(MOST_OFFENCES_OF_A_COPY, copy.score / SMALLEST_COPY), describe(solution, copy))));
        }
        return findings;
    }

    private static String describe(ClassesWithRoles solution, Match copy) {
        return DesignWording.name(solution.ownerOf(copy.here.body())) + " repeats logic of "
                + DesignWording.name(solution.ownerOf(copy.there.body())) + " "
                + copy.there.body().placeOf(copy.there.instruction())
                + "; write it once, in a class that both extend or use "
                + copy.here.body().placeOf(copy.here.instruction());
    }

    private static List<List<Token>> outermostMethods(ClassesWithRoles solution) {
        Map<Body, LogicTokens> spelt = new LinkedHashMap<>();
        Set<Body> helpers = new HashSet<>();
        int tokens = 0;
        for (Body body : solution.code().bodies()) {
            if (tokens < MOST_TOKENS
                    && !helpers.contains(body)
                    && MethodWork.isReal(body.method())
                    && !body.method().name.matches("equals|hashCode|toString")
                    && !solution.isWorld(solution.ownerOf(body))) {
                var logic = new LogicTokens(solution.code(), body);
                spelt.put(body, logic);
                helpers.addAll(logic.helpers());
                tokens += logic.tokens().size();
            }
        }
        spelt.keySet().removeAll(helpers);
        return spelt.values().stream()
                .map(LogicTokens::tokens)
                .filter(method -> method.stream().mapToInt(Token::weight).sum() * MATCH_FACTOR >= SMALLEST_COPY)
                .toList();
    }

    /** Smith and Waterman's local alignment. A stretch with no decision in it is a list of calls, not logic. */
    private static Optional<Match> align(List<Token> here, List<Token> there) {
        Match best = null;
        @Nullable Match[] above = new Match[there.size() + 1];
        for (Token step : here) {
            @Nullable Match[] row = new Match[there.size() + 1];
            for (int j = 0; j < there.size(); j++) {
                Token other = there.get(j);
                Match match = better(skipping(above[j + 1], step), skipping(row[j], other));
                if (step.word().equals(other.word())) {
                    Match before = Objects.requireNonNullElseGet(above[j], () -> new Match(0, false, step, other));
                    match = better(
                            match,
                            new Match(
                                    before.score + MATCH_FACTOR * step.weight(),
                                    before.decides || step.decides(),
                                    before.here,
                                    before.there));
                }
                row[j + 1] = match;
                if (match != null && match.score >= SMALLEST_COPY && match.decides) {
                    best = better(best, match);
                }
            }
            above = row;
        }
        return Optional.ofNullable(best);
    }

    private static @Nullable Match skipping(@Nullable Match match, Token step) {
        return match == null || match.score <= step.weight()
                ? null
                : new Match(match.score - step.weight(), match.decides, match.here, match.there);
    }

    private static @Nullable Match better(@Nullable Match one, @Nullable Match another) {
        return one == null || (another != null && another.score > one.score) ? another : one;
    }
}
