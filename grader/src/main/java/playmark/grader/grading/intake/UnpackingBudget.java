package playmark.grader.grading.intake;

import java.io.InputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** How much more one submission's archives may unpack to, all together. Passing it is a {@link SubmissionRefusedException}. */
public final class UnpackingBudget {
    static final long MOST_BYTES = 200L << 20;

    /** An index is held in memory, at several times its size, before any entry can be counted. */
    private static final long MOST_INDEX_BYTES = 8L << 20;

    private long bytesLeft;
    private long indexBytesLeft;

    private UnpackingBudget(long bytes, long indexBytes) {
        bytesLeft = bytes;
        indexBytesLeft = indexBytes;
    }

    static UnpackingBudget forSubmission() {
        return new UnpackingBudget(MOST_BYTES, MOST_INDEX_BYTES);
    }

    /** For an archive that no student made. */
    public static UnpackingBudget unlimited() {
        return new UnpackingBudget(Long.MAX_VALUE, Long.MAX_VALUE);
    }

    void addUnpacked(long bytes) {
        if (Long.compareUnsigned(bytes, bytesLeft) > 0) {
            throw new SubmissionRefusedException("It unpacks to more than 200 MB.");
        }
        bytesLeft -= bytes;
    }

    void addIndex(long bytes) {
        if (Long.compareUnsigned(bytes, indexBytesLeft) > 0) {
            throw new SubmissionRefusedException("It has too many files: the lists of them in its archives pass 8 MB.");
        }
        indexBytesLeft -= bytes;
    }

    InputStream metered(InputStream in) {
        return new ProxyInputStream(in) {
            @Override
            protected void afterRead(int bytes) {
                addUnpacked(Math.max(0, bytes));
            }
        };
    }
}
