package playmark.stage;

import org.jspecify.annotations.Nullable;

/**
 * One throw of a die, before the die turns it into a face.
 *
 * @param scripted the face that a scenario asks for, if any
 * @param bits evenly spread bits to choose a face by otherwise
 */
public record Roll(@Nullable String scripted, long bits) {
    /** Throws a die so that the result depends on nothing that another object does. */
    static Roll of(Setup setup, int tick, String die, Figure asker) {
        Figure.Rolls before = asker.countRoll(die, tick);
        Shown birth = asker.birth();
        var script = setup.dice().valuesFor(die, birth);
        if (!script.isEmpty()) {
            return new Roll(script.get(before.inLife() % script.size()), 0);
        }
        long[] parts = {
            tick,
            die.hashCode(),
            birth.sprite().hashCode(),
            asker.birthTick(),
            Double.doubleToLongBits(birth.x()),
            Double.doubleToLongBits(birth.y()),
            before.inTick()
        };
        long bits = mix(setup.seed());
        for (long part : parts) {
            bits = mix(bits ^ part);
        }
        return new Roll(null, bits);
    }

    /** The SplitMix64 step. It is spelt out because stored scenarios must roll the same on every JDK. */
    public static long mix(long value) {
        long z = value + 0x9E3779B97F4A7C15L;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
