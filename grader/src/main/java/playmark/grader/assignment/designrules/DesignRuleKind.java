package playmark.grader.assignment.designrules;

import java.util.List;
import playmark.engine.Game.Look;

/** A general kind of design rule. */
interface DesignRuleKind {
    /** How many of a rule's sprites must have been seen for there to be any evidence. */
    default int fewestSprites() {
        return 1;
    }

    /**
     * The offences, in a student's words and a stable order.
     *
     * @param seen those of the rule's sprites that were drawn; at least {@link #fewestSprites()}
     */
    List<String> findings(ClassesWithRoles solution, List<Look> seen);
}
