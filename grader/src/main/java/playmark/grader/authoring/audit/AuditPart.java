package playmark.grader.authoring.audit;

/** The parts of an audit that can be asked for by themselves. Rules and correct solutions are always tried. */
public enum AuditPart {
    SEEDS,
    TRICKS,
    MISTAKES,
    PAIRS,
    MEETINGS,
    MUTANTS
}
