package playmark.grader.assignment.designrules;

import java.util.List;
import playmark.engine.Game.Look;

/** A general kind of design rule. */
interface DesignRuleKind {
    /** How many of a rule's sprites must have been seen for there to be any evidence. */
    default int fewestSprites() {
        return 1;
    }

    /** Whether the solution has enough of a kind of object for this rule to say anything of it. */
    default boolean canJudge(ClassesWithRoles solution, Look sprite) {
        return solution.drew(sprite);
    }

    /**
     * The offences, in a student's words and a stable order. One that weighs as much as several is repeated.
     *
     * @param seen those of the rule's sprites that can be judged; at least {@link #fewestSprites()}
     */
    List<String> findings(ClassesWithRoles solution, List<Look> seen);
}
