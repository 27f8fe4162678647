package playmark.grader.sandbox.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A throwable and its first few causes, outermost first. */
public record ThrowableCauses(List<Throwable> all) {
    private static final int MOST = 8;

    /** Takes a way to ask for a cause, since a student's exception may override the getter. */
    public static ThrowableCauses of(Throwable thrown, Function<Throwable, Optional<Throwable>> causeOf) {
        List<Throwable> all = new ArrayList<>();
        for (Optional<Throwable> next = Optional.of(thrown);
                next.isPresent() && all.size() < MOST;
                next = causeOf.apply(next.get())) {
            all.add(next.get());
        }
        return new ThrowableCauses(all);
    }

    /** A library's class that was first used on a full stack stays unusable, for the next submission too. */
    public boolean mayHaveBrokenAClass() {
        return all.stream()
                .anyMatch(cause -> cause instanceof StackOverflowError || cause instanceof NoClassDefFoundError);
    }
}
