package playmark.grader.sandbox.rewrite.runtime;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;
import playmark.stage.Roll;

/** The one seeded source behind all of the JDK's randomness that student code uses. */
public final class SeededRandomSource {
    private static final SeededRandom SOURCE = new SeededRandom(0);

    private SeededRandomSource() {}

    static void restart(long seed) {
        SOURCE.setSeed(Roll.mix(seed));
    }

    static SeededRandom source() {
        StaticInitialiserHooks.dependOnScenario();
        return SOURCE;
    }

    /** The seed for a generator that was given none. */
    public static long seed() {
        return source().nextLong();
    }

    @ReplacesJdkMethod({Math.class, StrictMath.class})
    public static double random() {
        return source().nextDouble();
    }

    @ReplacesJdkMethod(Collections.class)
    public static void shuffle(List<?> list) {
        Collections.shuffle(list, source());
    }

    @ReplacesJdkMethod(UUID.class)
    public static UUID randomUUID() {
        long version4 = (seed() & ~0xF000L) | 0x4000L;
        long variant2 = (seed() >>> 2) | Long.MIN_VALUE;
        return new UUID(version4, variant2);
    }

    @ReplacesJdkMethod(RandomGenerator.class)
    public static RandomGenerator getDefault() {
        return new Random(seed());
    }

    /** Stands for {@code of} in {@code RandomGenerator} and each of its nested interfaces. */
    public static RandomGenerator generator(String algorithm) {
        return create(RandomGeneratorFactory.of(algorithm));
    }

    @ReplacesJdkMethod(value = RandomGeneratorFactory.class, instance = true)
    public static RandomGenerator create(RandomGeneratorFactory<?> factory) {
        return factory.isStochastic() ? new SeededRandom() : factory.create(seed());
    }
}
