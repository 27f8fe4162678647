package playmark.grader.feedback;

import playmark.grader.base.result.FailureCause;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.text.Phrases;

/**
 * A cause, with what a report shows of it.
 *
 * @param firstSign the first way in which its first check's game parts from the reference's, as a sentence, or empty
 * @param code its line as the student wrote it, or empty
 * @param mended that line with the edit that proved it; empty if there is none, or if the reader may not see it
 * @param afterOthers whether that edit was made on top of those of other causes
 */
public record ExplainedCause(FailureCause cause, String firstSign, String code, String mended, boolean afterOthers) {
    /** One that owes nothing to another cause's edit. */
    public ExplainedCause(FailureCause cause, String firstSign, String code, String mended) {
        this(cause, firstSign, code, mended, false);
    }

    /** Where to look and what is at stake, or empty. Points are promised only if they were measured. */
    public String advice() {
        if (cause.file() == null) {
            return "";
        }
        String place = cause.file() + ":" + cause.line();
        return cause.proved()
                ? (afterOthers ? "Together with the other changes named here, a" : "A") + " small change at " + place
                        + " mends "
                        + Phrases.count(cause.checks().size(), "scenario") + " (" + PointsMath.counted(cause.points())
                        + ") and breaks none."
                : "No small change that was tried mends this. " + place
                        + " runs when it goes wrong, but may not be the bug.";
    }

    /** For a failure other than its first, which may begin otherwise. */
    public ExplainedCause withoutFirstSign() {
        return new ExplainedCause(cause, "", code, mended, afterOthers);
    }
}
