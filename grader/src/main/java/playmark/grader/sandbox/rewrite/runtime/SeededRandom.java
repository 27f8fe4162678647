package playmark.grader.sandbox.rewrite.runtime;

import java.util.Arrays;
import java.util.Random;

/** Takes the place of {@code ThreadLocalRandom} and {@code SecureRandom}, which no seed makes repeatable. */
public class SeededRandom extends Random {
    private static final long serialVersionUID = 1L;

    public SeededRandom() {
        this(SeededRandomSource.seed());
    }

    public SeededRandom(byte[] seed) {
        this(Arrays.hashCode(seed));
    }

    SeededRandom(long seed) {
        super(seed);
    }

    public static SeededRandom current() {
        return SeededRandomSource.source();
    }

    public static SeededRandom getInstance(String algorithm) {
        return new SeededRandom();
    }

    public static SeededRandom getInstanceStrong() {
        return new SeededRandom();
    }

    public void setSeed(byte[] seed) {
        setSeed(Arrays.hashCode(seed));
    }

    public byte[] generateSeed(int length) {
        byte[] seed = new byte[length];
        nextBytes(seed);
        return seed;
    }
}
