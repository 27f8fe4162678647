package playmark.grader.authoring.explore;

import java.util.List;
import java.util.SplittableRandom;

/** One word of a plan. */
sealed interface PlanStep {
    record Press(String key) implements PlanStep {}

    record Wait(RandomRange ticks) implements PlanStep {}

    record Hold(String key) implements PlanStep {}

    record Release(List<String> keys) implements PlanStep {}

    record Point(RandomRange x, RandomRange y, boolean click) implements PlanStep {}

    /** A whole number from {@code least} to {@code most}. */
    record RandomRange(int least, int most) {
        int roll(SplittableRandom random) {
            return least == most ? least : random.nextInt(least, most + 1);
        }
    }

    /** Waits until so many ticks have passed since the latest {@link Mark}. */
    record Until(int ticks) implements PlanStep {}

    record Mark() implements PlanStep {}

    /** Stands for one of its plans, picked by chance. */
    record Phrase(List<List<PlanStep>> plans) implements PlanStep {}

    /** Takes a shortest way to a square that is so placed among the objects of some sprites. */
    record Walk(Aim aim, List<String> sprites) implements PlanStep {}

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
