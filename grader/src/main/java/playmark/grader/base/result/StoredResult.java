package playmark.grader.base.result;

import java.util.List;

/** A result with what it was given for and the causes of its failures, as {@code result.json} holds it. */
public record StoredResult(RawResult result, ResultVersions stamp, List<FailureCause> causes) {
    /** One that has not been explained. */
    public StoredResult(RawResult result, ResultVersions stamp) {
        this(result, stamp, List.of());
    }
}
