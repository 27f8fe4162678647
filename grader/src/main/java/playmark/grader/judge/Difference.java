package playmark.grader.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** How two lists differ when order does not count and repeats do. */
record Difference<T>(List<T> missing, List<T> extra) {
    static <T> Difference<T> between(List<T> expected, List<T> actual, BiPredicate<T, T> same) {
        List<T> missing = new ArrayList<>();
        List<T> extra = new ArrayList<>(actual);
        for (T wanted : expected) {
            int index = 0;
            while (index < extra.size() && !same.test(wanted, extra.get(index))) {
                index++;
            }
            if (index < extra.size()) {
                extra.remove(index);
            } else {
                missing.add(wanted);
            }
        }
        return new Difference<>(missing, extra);
    }

    static <T> boolean none(List<T> expected, List<T> actual, BiPredicate<T, T> same) {
        return expected.size() == actual.size()
                && between(expected, actual, same).missing().isEmpty();
    }
}
