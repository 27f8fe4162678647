package playmark.grader.assignment.designrules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.engine.Game.Look;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.profile.PlayProfile;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.result.ScoredCheck.Status;
import playmark.grader.base.result.WeightedShares;
import playmark.grader.base.text.Phrases;

/** Scores design rules. It reads class files and loads none of them, and any number of threads may call it. */
public final class DesignChecker {
    private static final int MOST_FINDINGS = 10;

    /** A rule that another needs must keep this share of its points. */
    private static final double NEEDED_SHARE = 0.5;

    private DesignChecker() {}

    /**
     * What a rule found.
     *
     * @param unjudged the sprites of which the solution has too little
     * @param judged the share of the rule's sprites that are not among those
     * @param kept the share of its points that its offences leave
     */
    private record Verdict(List<String> findings, List<Look> unjudged, double judged, double kept) {}

    /**
     * Gives one check for each rule, in order.
     *
     * @param points what the rules share by weight
     * @param classes the solution as javac wrote it
     * @param worldClass the binary name of its world
     * @param drawnBy for each sprite seen in any replay, the binary names of the classes that drew it
     * @param profile what ran in those replays
     */
    public static List<ScoredCheck> check(
            List<DesignRule> rules,
            double points,
            CompiledClasses classes,
            String worldClass,
            Map<String, Set<String>> drawnBy,
            PlayProfile profile) {
        if (rules.isEmpty()) {
            return List.of();
        }
        Set<String> sprites = rules.stream()
                .flatMap(rule -> rule.sprites().stream())
                .map(Look::id)
                .collect(Collectors.toSet());
        var solution = new ClassesWithRoles(classes, worldClass, sprites, drawnBy, profile);
        Map<String, Verdict> verdicts = new HashMap<>();
        List<ScoredCheck> checks = new ArrayList<>();
        for (DesignRule rule : rules) {
            Verdict verdict = judge(rule, solution);
            verdicts.put(rule.id(), verdict);
            checks.add(score(rule, maxScore(rule, rules, points), verdict, verdicts.get(rule.needs())));
        }
        return List.copyOf(checks);
    }

    /** Gives the same checks, with the same maxima, for a solution that could not be examined. */
    public static List<ScoredCheck> skipped(List<DesignRule> rules, double points, String why) {
        return rules.stream()
                .map(rule -> result(rule, Status.SKIPPED, 0, maxScore(rule, rules, points), why, false))
                .toList();
    }

    private static double maxScore(DesignRule rule, List<DesignRule> rules, double points) {
        double[] weights = rules.stream().mapToDouble(DesignRule::weight).toArray();
        return WeightedShares.ofPoints(points, weights)[rules.indexOf(rule)];
    }

    private static Verdict judge(DesignRule rule, ClassesWithRoles solution) {
        List<Look> seen = rule.sprites().stream()
                .filter(look -> rule.kind().canJudge(solution, look))
                .toList();
        List<Look> unseen =
                rule.sprites().stream().filter(look -> !seen.contains(look)).toList();
        if (seen.size() < rule.kind().fewestSprites()) {
            return new Verdict(List.of(), unseen, 0, 1);
        }
        List<String> findings = rule.kind().findings(solution, seen);
        return new Verdict(
                findings, unseen, (double) seen.size() / rule.sprites().size(), rule.keptAfter(findings.size()));
    }

    private static ScoredCheck score(DesignRule rule, double maxScore, Verdict own, @Nullable Verdict needed) {
        Verdict narrowest = needed != null && needed.judged < own.judged ? needed : own;
        boolean hasGround = needed == null || needed.kept >= NEEDED_SHARE;
        List<String> message = new ArrayList<>();
        if (!hasGround) {
            message.add("This earns nothing until " + rule.needs() + " earns half its points.");
        }
        if (own.kept < 1) {
            message.addAll(Phrases.firstLines(own.findings.stream().distinct().toList(), MOST_FINDINGS));
        }
        if (own.kept < 1 && rule.zeroAt() > 1) {
            message.add("That counts as " + Phrases.count(own.findings.size(), "offence") + ". "
                    + (rule.allowed() == 0 ? "" : "Up to " + rule.allowed() + " cost nothing, and ")
                    + rule.zeroAt() + " cost all of this rule's points.");
        }
        boolean waits = message.isEmpty() && narrowest.judged < 1;
        if (waits) {
            message.add(
                    narrowest.judged > 0
                            ? "This holds so far, but it earns points only for the kinds of object that you have written."
                            : "There are too few kinds of object in your game to judge this.");
            message.add("Not yet in your game: " + DesignWording.labels(narrowest.unjudged) + ".");
        }
        double score = hasGround ? maxScore * own.kept * narrowest.judged : 0;
        return result(
                rule,
                message.isEmpty() ? Status.PASSED : Status.FAILED,
                score,
                maxScore,
                String.join("\n", message),
                waits);
    }

    private static ScoredCheck result(
            DesignRule rule, Status status, double score, double maxScore, String message, boolean waits) {
        return new ScoredCheck(
                rule.checkId(),
                RubricPart.DESIGN,
                rule.id(),
                rule.title(),
                false,
                status,
                score,
                maxScore,
                message,
                waits);
    }
}
