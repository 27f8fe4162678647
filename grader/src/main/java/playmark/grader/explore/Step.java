package playmark.grader.explore;

import java.util.List;
import java.util.SplittableRandom;

/** One word of a plan. */
sealed interface Step {
    record Press(String key) implements Step {}

    record Wait(Chance ticks) implements Step {}

    record Hold(String key) implements Step {}

    record Release(List<String> keys) implements Step {}

    record Point(Chance x, Chance y, boolean click) implements Step {}

    /** A whole number from {@code least} to {@code most}. */
    record Chance(int least, int most) {
        int roll(SplittableRandom random) {
            return least == most ? least : random.nextInt(least, most + 1);
        }
    }

    /** Waits until so many ticks have passed since the latest {@link Mark}. */
    record Until(int ticks) implements Step {}

    record Mark() implements Step {}

    /** Stands for one of its plans, picked by chance. */
    record Phrase(List<List<Step>> plans) implements Step {}

    /** Takes a shortest way to a square that is so placed among the objects of some sprites. */
    record Walk(Aim aim, List<String> sprites) implements Step {}

    /** Where a walk ends. */
    enum Aim {
        /** On one of them. */
        GO,
        /** Beside one of them. */
        NEAR,
        /** In no row or column that has one. */
        HIDE
    }
}
