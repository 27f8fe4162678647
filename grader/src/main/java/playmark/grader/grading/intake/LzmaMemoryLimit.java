package playmark.grader.grading.intake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import org.tukaani.xz.ArrayCache;

/**
 * The memory that one submission's LZMA decoders may have, in whatever kind of archive. A few bytes can ask for a
 * dictionary of gigabytes, and the library's default cache is the one place through which every decoder asks.
 */
final class LzmaMemoryLimit implements AutoCloseable {
    /** Room for the 64 MB of {@code xz -9}, inside another archive. */
    static final int MOST_BYTES = 96 << 20;

    static final String TOO_LARGE =
            "It needs more than 96 MB of memory to unpack. Make it again with the standard settings.";

    private static final ThreadLocal<LzmaMemoryLimit> OF_THREAD = new ThreadLocal<>();
    /** One submission at a time holds dictionaries, so that the heap need not grow with the number of jobs. */
    private static final ReentrantLock HOLDER_LOCK = new ReentrantLock();

    static {
        ArrayCache.setDefaultCache(new ArrayCache() {
            @Override
            public byte[] getByteArray(int size, boolean zeroed) {
                LzmaMemoryLimit pool = OF_THREAD.get();
                return pool == null ? new byte[size] : pool.take(size, zeroed);
            }

            @Override
            public void putArray(byte[] array) {
                LzmaMemoryLimit pool = OF_THREAD.get();
                if (pool != null) {
                    pool.spare.add(array);
                }
            }
        });
    }

    private final List<byte[]> spare = new ArrayList<>();
    private int bytesLeft = MOST_BYTES;

    private LzmaMemoryLimit() {}

    /** Serves this thread's decoders until it is closed. */
    static LzmaMemoryLimit open() {
        var pool = new LzmaMemoryLimit();
        OF_THREAD.set(pool);
        return pool;
    }

    /** An archive may ask anew for each of its files, so what was given back is used again. */
    @SuppressWarnings("LockNotBeforeTry") // It is held until the pool is closed.
    private byte[] take(int size, boolean zeroed) {
        for (int i = 0; i < spare.size(); i++) {
            if (spare.get(i).length == size) {
                byte[] array = spare.remove(i);
                Arrays.fill(array, 0, zeroed ? size : 0, (byte) 0);
                return array;
            }
        }
        if (size > bytesLeft) {
            throw new SubmissionRefusedException(TOO_LARGE);
        }
        if (!HOLDER_LOCK.isHeldByCurrentThread()) {
            HOLDER_LOCK.lock();
        }
        bytesLeft -= size;
        return new byte[size];
    }

    @Override
    public void close() {
        OF_THREAD.remove();
        spare.clear();
        if (HOLDER_LOCK.isHeldByCurrentThread()) {
            HOLDER_LOCK.unlock();
        }
    }
}
