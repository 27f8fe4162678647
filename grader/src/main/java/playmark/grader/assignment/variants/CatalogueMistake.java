package playmark.grader.assignment.variants;

/**
 * A mistake that students are known to make.
 *
 * @param rule the id of the rule whose scenarios must catch it
 * @param hint what to tell a student whose game goes wrong in the same way
 */
public record CatalogueMistake(ReferenceVariant variant, String rule, String hint) {}
