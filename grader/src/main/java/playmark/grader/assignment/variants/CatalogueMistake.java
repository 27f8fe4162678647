package playmark.grader.assignment.variants;

import java.util.List;

/**
 * A mistake that students are known to make.
 *
 * @param rule the id of the rule whose scenarios must catch it
 * @param alsoBreaks the other rules whose wording it contradicts
 * @param hint what to tell a student whose game goes wrong in the same way
 */
public record CatalogueMistake(ReferenceVariant variant, String rule, List<String> alsoBreaks, String hint) {}
