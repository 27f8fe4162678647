package playmark.grader.assignment.designrules;

import java.util.List;
import java.util.Map;
import java.util.Set;
import playmark.engine.Game.Look;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.result.ScoredCheck.Status;
import playmark.grader.base.text.Phrases;

/** Scores design rules. It reads class files and loads none of them, and any number of threads may call it. */
public final class DesignChecker {
    private static final int MOST_FINDINGS = 10;

    private DesignChecker() {}

    /**
     * Gives one check for each rule, in order.
     *
     * @param points what the rules share by weight
     * @param classes the solution as javac wrote it
     * @param worldClass the binary name of its world
     * @param drawnBy for each sprite seen in any replay, the binary names of the classes that drew it
     */
    public static List<ScoredCheck> check(
            List<DesignRule> rules,
            double points,
            CompiledClasses classes,
            String worldClass,
            Map<String, Set<String>> drawnBy) {
        if (rules.isEmpty()) {
            return List.of();
        }
        var solution = new ClassesWithRoles(classes, worldClass, drawnBy);
        return rules.stream()
                .map(rule -> judge(rule, maxScore(rule, rules, points), solution))
                .toList();
    }

    /** Gives the same checks, with the same maxima, for a solution that could not be examined. */
    public static List<ScoredCheck> skipped(List<DesignRule> rules, double points, String why) {
        return rules.stream()
                .map(rule -> result(rule, Status.SKIPPED, 0, maxScore(rule, rules, points), why, false))
                .toList();
    }

    private static double maxScore(DesignRule rule, List<DesignRule> rules, double points) {
        double total = rules.stream().mapToDouble(DesignRule::weight).sum();
        return total == 0 ? 0 : points * rule.weight() / total;
    }

    private static ScoredCheck judge(DesignRule rule, double maxScore, ClassesWithRoles solution) {
        List<Look> seen = rule.sprites().stream().filter(solution::drew).toList();
        List<Look> unseen =
                rule.sprites().stream().filter(look -> !solution.drew(look)).toList();
        String neverSeen = "Never seen on the screen: " + DesignWording.labels(unseen) + ".";
        if (seen.size() < rule.kind().fewestSprites()) {
            String why = seen.isEmpty()
                    ? "A class counts only once it has drawn something."
                    : "It takes two kinds of object to show that they share a class.";
            return result(rule, Status.FAILED, 0, maxScore, why + "\n" + neverSeen, true);
        }
        List<String> findings = rule.kind().findings(solution, seen);
        if (!findings.isEmpty()) {
            String message = String.join("\n", Phrases.firstLines(findings, MOST_FINDINGS));
            return result(rule, Status.FAILED, 0, maxScore, message, false);
        }
        if (unseen.isEmpty()) {
            return result(rule, Status.PASSED, maxScore, maxScore, "", false);
        }
        int all = rule.sprites().size();
        String soFar = "This holds so far, but only " + seen.size() + " of its " + all + " kinds of object appeared.";
        return result(rule, Status.FAILED, maxScore * seen.size() / all, maxScore, soFar + "\n" + neverSeen, true);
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
