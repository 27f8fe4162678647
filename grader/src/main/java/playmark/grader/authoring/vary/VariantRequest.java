package playmark.grader.authoring.vary;

import java.util.List;
import java.util.Map;
import playmark.grader.assignment.Assignment;
import playmark.grader.base.read.InputException;

/**
 * What an instructor asks of a variant.
 *
 * @param figures the values that are not left to chance, as they were typed
 * @param twists by id or folder; with none, they are drawn
 * @param earlier the assignments of earlier terms, whose solutions are to be flagged
 */
public record VariantRequest(
        String secret, Map<String, String> figures, List<String> twists, List<Assignment> earlier) {
    public VariantRequest {
        if (secret.isBlank()) {
            throw new InputException("--vary needs a secret: a long phrase that students cannot guess");
        }
    }
}
