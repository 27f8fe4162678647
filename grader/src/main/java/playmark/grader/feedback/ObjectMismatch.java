package playmark.grader.feedback;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.condition.UnpairedItems;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.stage.Shown;

/** An object of the reference and the student's that most likely stands for it. Either may be lacking, but not both. */
public record ObjectMismatch(
        @Nullable Shown expected, @Nullable Shown yours) {
    /** All in which two boards differ, with wrong places before wrong looks. Decorations do not count. */
    public static List<ObjectMismatch> between(List<Shown> expected, List<Shown> actual, ObjectComparator comparator) {
        UnpairedItems<Shown, Shown> wrong = comparator.compare(expected, actual);
        List<ObjectMismatch> looks = new ArrayList<>();
        List<ObjectMismatch> places = new ArrayList<>();
        List<Shown> spare = new ArrayList<>(wrong.extra());
        // Those with a close partner choose first, so that the one left over is the one that is really missing.
        List<Shown> missing = wrong.missing().stream()
                .sorted(Comparator.comparingDouble(due ->
                        nearest(due, spare).map(near -> distance(due, near)).orElse(Double.MAX_VALUE)))
                .toList();
        for (Shown due : missing) {
            Shown near = nearest(due, spare).orElse(null);
            spare.remove(near);
            (near != null && comparator.together(due, near) ? looks : places).add(new ObjectMismatch(due, near));
        }
        spare.forEach(shown -> places.add(new ObjectMismatch(null, shown)));
        return Stream.concat(places.stream(), looks.stream()).toList();
    }

    /** The reference's object, or else the student's. */
    public Shown either() {
        return expected != null ? expected : Objects.requireNonNull(yours);
    }

    private static Optional<Shown> nearest(Shown due, List<Shown> objects) {
        return objects.stream()
                .filter(shown -> shown.sprite().equals(due.sprite()))
                .min(Comparator.comparingDouble(shown -> distance(due, shown)));
    }

    private static double distance(Shown one, Shown other) {
        return Math.hypot(one.x() - other.x(), one.y() - other.y());
    }
}
